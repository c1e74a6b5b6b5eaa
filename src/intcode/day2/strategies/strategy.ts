import type { Value } from '../../../base/value.js';
import type { Pair } from '../tries.js';

/**
 * A way to search. It yields each pair that it wants tried, and is told cell 0, or undefined if the
 * try gave none. It is not resumed after a hit. If it runs out of pairs, it returns why.
 */
export type Strategy = (target: Value) => Generator<Pair, Exhausted, Value | undefined>;

/** Either every pair is ruled out, or an assumption failed and another strategy must take over. */
export type Exhausted =
  { readonly noPair: true } | { readonly noPair: false; readonly reason: string };

export const giveUp = (reason: string): Exhausted => ({ noPair: false, reason });
