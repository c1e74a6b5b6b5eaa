// The inputs that `check` gives to a solver of either puzzle.
import { seededRandom } from '../../base/random.js';
import { finish } from '../../base/work.js';
import type { Puzzle } from '../../input/read.js';
import { puzzleProgram } from '../../intcode/day2/puzzle-program.js';
import { formatGrid } from '../../octopus/grid.js';
import { randomGrid } from '../../octopus/random.js';
import { findFate } from '../../octopus/solver.js';

export interface PuzzleCase {
  readonly name: string;
  readonly text: string;
}

const PROGRAMS = 8;
/** Ranges for the sync. Early and late ones catch solvers that happen to work on usual inputs. */
const SYNC_RANGES: readonly (readonly [name: string, first: number, last: number])[] = [
  ['a usual grid', 200, 400],
  ['a second usual grid', 200, 400],
  ['a third usual grid', 101, 200],
  ['a fourth usual grid', 300, 500],
  ['a grid that syncs early', 60, 95],
  ['a grid that syncs very early', 1, 60],
  ['a grid that syncs late', 501, 1000],
  ['a grid that syncs very late', 1001, 2000],
];

function gridCases(seed: number): PuzzleCase[] {
  let index = 0;
  return SYNC_RANGES.map(([name, first, last]) => {
    for (;;) {
      const grid = randomGrid(10, 10, seed, index++);
      const fate = finish(findFate(grid, { maxSteps: last }));
      if (fate.fate === 'sync' && fate.step >= first) return { name, text: formatGrid(grid) };
    }
  });
}

export function puzzleCases(puzzle: Puzzle, seed: number): PuzzleCase[] {
  if (puzzle === 'octopus') return gridCases(seed);
  return Array.from({ length: PROGRAMS }, (_, index) => ({
    name: `program ${index + 1}`,
    text: `${puzzleProgram(seededRandom(seed, index)).join()}\n`,
  }));
}
