import { pairOf, PAIRS } from '../tries.js';
import { giveUp, type Strategy } from './strategy.js';

/** Bisects the 10,000 pairs. It assumes that the result rises with 100 × noun + verb. */
export const binary: Strategy = function* (target) {
  for (let low = 0, high = PAIRS - 1; low <= high;) {
    const middle = (low + high) >> 1;
    const result = yield pairOf(middle);
    if (result === undefined) return giveUp('a try gave no result to compare');
    if (result < target) low = middle + 1;
    else high = middle - 1;
  }
  return giveUp('bisection missed the target');
};
