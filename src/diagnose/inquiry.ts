import type { Work } from '../work.js';
import type { Example, Mistake } from './mistake.js';

/** What `why` needs to know about one part of one user's puzzle. */
export interface Inquiry<Habits> {
  readonly catalogue: readonly Mistake<Habits>[];
  rightAnswer(): Work<bigint | 'none' | 'undecided'>;
  /** Whether a solver with these mistakes prints `answer`; undefined once the budget is spent. */
  gives(changes: Partial<Habits>, answer: bigint): boolean | undefined;
  example(changes: Partial<Habits>): Example | null;
}
