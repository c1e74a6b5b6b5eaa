import { grouped, shorten } from '../../base/printable.js';
import type { Value } from '../../base/value.js';
import type { Refusal } from './driver.js';
import { LONGEST_SIDE } from './tiles.js';

const RANGES = { tile: 'from 0 to 9', colour: 'from 0 to 9', turn: '0 or 1', status: '0, 1 or 2' };
const brief = (value: Value): string => shorten(String(value));

export function describeRefusal({ device, reason }: Refusal): string {
  switch (reason.problem) {
    case 'bad output':
      return `the program output ${brief(reason.value)} as the ${device}'s ${reason.role}, which must be ${RANGES[reason.role]}`;
    case 'no move':
      return 'the program output a status for the droid without having read a move from 1 to 4';
    case 'too large':
      return `the program drew at ${brief(reason.x)}, ${brief(reason.y)}, past the picture's limit of ${grouped(LONGEST_SIDE)} tiles each way, at coordinates within ±(2^53 - 1)`;
  }
}
