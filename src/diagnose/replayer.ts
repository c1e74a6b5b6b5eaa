import type { Work } from '../base/work.js';
import type { PuzzleInput } from '../input/read.js';
import type { Sample } from './examples.js';
import { intcodeReplayer } from './intcode/replayer.js';
import type { Mistake, Part } from './mistake.js';
import { octopusReplayer } from './octopus/replayer.js';
import type { Suspect } from './suspects.js';

/** Replays one user's input as solvers with mistakes would solve it. */
export interface Replayer<Model> {
  readonly catalogue: readonly Mistake<Model>[];
  rightAnswer(part: Part): Work<bigint | 'none' | 'undecided'>;
  /**
   * What a solver with these mistakes prints; null for nothing, and undefined once the budget is
   * spent. A search for part 2 need not go far past `near`.
   */
  answerOf(changes: Partial<Model>, part: Part, near: bigint): bigint | null | undefined;
  /** Inputs on which these suspects may show, and what a solver with mistakes prints for each. */
  samples(suspects: readonly Suspect<Model>[], part: Part): Iterable<Sample<Model>>;
}

/** Hands the replayer for an input to a job that works with either puzzle's. */
export function withReplayers<Result>(
  inputs: readonly PuzzleInput[],
  job: <Model>(replayers: readonly Replayer<Model>[]) => Result,
): Result {
  const grids = inputs.flatMap((input) =>
    input.puzzle === 'octopus' ? [octopusReplayer(input.grid)] : [],
  );
  const programs = inputs.flatMap((input) =>
    input.puzzle === 'intcode' ? [intcodeReplayer(input.program)] : [],
  );
  return grids.length > 0 ? job(grids) : job(programs);
}
