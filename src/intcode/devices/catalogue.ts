import type { Controls, Device, DeviceName } from './device.js';
import { COMPASS, Droid } from './droid.js';
import { Painter } from './painter.js';
import { JOYSTICK, Screen } from './screen.js';

interface Entry {
  readonly create: () => Device;
  /** A device without them supplies its own inputs. */
  readonly controls?: Controls;
}

export const DEVICES: Readonly<Record<DeviceName, Entry>> = {
  screen: { create: () => new Screen(), controls: JOYSTICK },
  painter: { create: () => new Painter() },
  droid: { create: () => new Droid(), controls: COMPASS },
};

export const suppliesInputs = (name: DeviceName | undefined): boolean =>
  name !== undefined && !DEVICES[name].controls;
