import { grouped, shorten } from '../../base/printable.js';
import type { Value } from '../../base/value.js';
import type { DeviceName, DeviceStop } from './device.js';
import { LONGEST_SIDE } from './tiles.js';

const RANGES = { tile: 'from 0 to 9', colour: 'from 0 to 9', turn: '0 or 1', status: '0, 1 or 2' };
const brief = (value: Value): string => shorten(String(value));

export function describeDeviceStop(device: DeviceName, stop: DeviceStop): string {
  switch (stop.problem) {
    case 'bad output':
      return `the program output ${brief(stop.value)} as the ${device}'s ${stop.role}, which must be ${RANGES[stop.role]}`;
    case 'no move':
      return 'the program output a status for the droid without having read a move from 1 to 4';
    case 'too large':
      return `the program drew at ${brief(stop.x)}, ${brief(stop.y)}, past the picture's limit of ${grouped(LONGEST_SIDE)} tiles each way, at coordinates within ±(2^53 - 1)`;
  }
}
