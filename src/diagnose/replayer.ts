import type { Work } from '../base/work.js';
import type { Sample } from './examples.js';
import type { Mistake, Part } from './mistake.js';
import type { Suspect } from './suspects.js';

/** Replays one user's input as solvers with mistakes would solve it. */
export interface Replayer<Model> {
  readonly catalogue: readonly Mistake<Model>[];
  rightAnswer(part: Part): Work<bigint | 'none' | 'undecided'>;
  /**
   * What a solver with these mistakes prints; null for nothing, and undefined once the budget is
   * spent. A search for part 2 need not go far past `near`, if that is given.
   */
  answerOf(changes: Partial<Model>, part: Part, near?: bigint): bigint | null | undefined;
  /** Inputs on which these suspects may show, and what a solver with mistakes prints for each. */
  samples(suspects: readonly Suspect<Model>[], part: Part): Iterable<Sample<Model>>;
}
