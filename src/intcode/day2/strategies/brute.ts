import { pairOf, PAIRS } from '../tries.js';
import type { Strategy } from './strategy.js';

/** Every pair, noun outermost. It assumes nothing. */
export const brute: Strategy = function* () {
  for (let answer = 0; answer < PAIRS; answer++) yield pairOf(answer);
  return { noPair: true };
};
