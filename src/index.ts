// The `stepscope` entry point. Whatever it exports must keep working for good.
import { readPuzzle } from './input/read.js';
import { toCount } from './input/value.js';
import type { Solution } from './solution.js';
import { solvePuzzle } from './solve.js';
import { finish } from './work.js';

export { InputError } from './input/errors.js';
export type { IntcodeSolution, OctopusSolution, Solution } from './solution.js';

/** How `solve` reads its input, and how long it may work. */
export interface SolveOptions {
  /** Which puzzle the input is. By default its layout decides. */
  readonly puzzle?: 'octopus' | 'intcode' | undefined;
  /** The most steps for a grid's part 2, or for each run of a program. */
  readonly maxSteps?: number | bigint | undefined;
}

/**
 * Both answers for an octopus grid or an Intcode program, from its text or its file's bytes.
 * It is synchronous and uses one thread. Throws an `InputError` if the input cannot be read.
 */
export function solve(input: string | Uint8Array, options: SolveOptions = {}): Solution {
  const { puzzle, maxSteps } = options;
  if (puzzle !== undefined && puzzle !== 'octopus' && puzzle !== 'intcode') {
    throw new RangeError('puzzle must be "octopus" or "intcode"');
  }
  const budget = maxSteps === undefined ? undefined : toCount(maxSteps, 'maxSteps');
  return finish(solvePuzzle(readPuzzle(input, puzzle), { maxSteps: budget }));
}
