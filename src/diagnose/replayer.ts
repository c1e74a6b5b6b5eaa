import type { Work } from '../base/work.js';
import type { Example, Mistake } from './mistake.js';

/** What `why` needs to know about one part of one user's puzzle. */
export interface Replayer<SolverModel> {
  readonly catalogue: readonly Mistake<SolverModel>[];
  rightAnswer(): Work<bigint | 'none' | 'undecided'>;
  /** Whether a solver with these mistakes prints `answer`; undefined once the budget is spent. */
  gives(changes: Partial<SolverModel>, answer: bigint): boolean | undefined;
  example(changes: Partial<SolverModel>): Example | null;
}
