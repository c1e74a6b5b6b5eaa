import type { Size } from '../octopus/grid.js';
import type { Rules } from '../octopus/rules.js';
import { suits, TOO_SMALL_TO_WRAP } from '../octopus/variants.js';
import { Failure } from './exit.js';

export type RuleOptions = Partial<Rules>;

/** The rules that the options ask for, if they suit the grid. */
export function rulesFor(size: Size, { wrap = false, neighbours = 8 }: RuleOptions): Rules {
  if (suits({ wrap, neighbours }, size)) return { wrap, neighbours };
  throw new Failure(`${TOO_SMALL_TO_WRAP}, and this one is ${size.width}x${size.height}`);
}
