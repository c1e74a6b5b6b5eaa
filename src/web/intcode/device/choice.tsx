import type { JSX } from 'preact';
import { DEVICE_NAMES } from '../../../intcode/devices/device.js';
import { usePage } from '../../page.js';
import { Choice } from '../../widgets/controls.js';

export function DeviceChoice(): JSX.Element {
  const { intcode } = usePage();
  return (
    <Choice
      label="Device"
      value={intcode.session.value.device}
      options={[[undefined, 'no device'], ...DEVICE_NAMES.map((name) => [name, name] as const)]}
      onChoose={(name) => intcode.attach(name)}
    />
  );
}
