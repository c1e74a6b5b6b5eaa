// The `stepscope/octopus` entry point. Whatever it exports must keep working for good.
import { toCount, toValue } from '../base/value.js';
import { finish } from '../base/work.js';
import { readPuzzle } from '../input/read.js';
import { checkGrid, copyGrid, formatGrid as format, type Grid } from './grid.js';
import type { Fate, RunResult } from './outcomes.js';
import { randomGrid as gridOfSeries } from './random.js';
import { waves } from './rules.js';
import { findFate, runSteps } from './solver.js';

export type { Fate, Grid, RunResult };

/** A bound on the work that `run` and `fate` do. */
export interface GridOptions {
  /** The most steps to simulate. Steps that are skipped as part of a cycle do not count. */
  readonly maxSteps?: number | bigint | undefined;
}

/** One step of a grid. */
export interface Step {
  /** The grid after the step. */
  readonly grid: Grid;
  /** The cells that flashed, wave by wave, as indexes into `energy`. */
  readonly waves: readonly (readonly number[])[];
  readonly flashes: number;
}

function checkOptions({ maxSteps }: GridOptions): { maxSteps: number | undefined } {
  return { maxSteps: maxSteps === undefined ? undefined : toCount(maxSteps, 'maxSteps') };
}

/** Reads a grid from text or a file's bytes. Throws an `InputError` if it is not one. */
export function parseGrid(input: string | Uint8Array): Grid {
  return readPuzzle(input, 'octopus').grid;
}

/** Writes a grid as puzzle input: a line of digits for each row. */
export function formatGrid(grid: Grid): string {
  return format(checkGrid(grid));
}

/** A grid of uniformly random energies. A seed gives the same grid in every release. */
export function randomGrid(width: number, height: number, seed: number): Grid {
  return gridOfSeries(width, height, toCount(toValue(seed, 'seed'), 'seed'));
}

/** Takes one step by the plain rules, and tells its waves. The given grid is not changed. */
export function step(grid: Grid): Step {
  const after = copyGrid(checkGrid(grid));
  const all = [...waves(after)];
  return { grid: after, waves: all, flashes: all.reduce((sum, wave) => sum + wave.length, 0) };
}

/** Counts the flashes in any number of steps, and gives the grid after them. */
export function run(grid: Grid, steps: number | bigint, options: GridOptions = {}): RunResult {
  toCount(steps, 'steps');
  return finish(runSteps(checkGrid(grid), BigInt(toValue(steps, 'steps')), checkOptions(options)));
}

/** Finds the first sync, or proves that there is none. The default budget is about a minute. */
export function fate(grid: Grid, options: GridOptions = {}): Fate {
  return finish(findFate(checkGrid(grid), checkOptions(options)));
}
