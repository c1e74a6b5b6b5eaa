// The rules, as plainly as they can be put. Every fast path is tested against this file.
import type { Grid, Size } from './grid.js';

const FLASH = 10;

/** Who is whose neighbour. */
export interface Rules {
  /** Opposite edges are joined. */
  readonly wrap: boolean;
  /** With 4, the diagonals do not count. */
  readonly neighbours: 4 | 8;
}

export const PUZZLE_RULES: Rules = { wrap: false, neighbours: 8 };

/** Calls `visit` for each of the cells around `cell`. */
export function forEachNeighbour(
  { width, height }: Size,
  { wrap, neighbours }: Rules,
  cell: number,
  visit: (cell: number) => void,
): void {
  const x = cell % width;
  const y = (cell - x) / width;
  for (let row = y - 1; row <= y + 1; row++) {
    for (let column = x - 1; column <= x + 1; column++) {
      const isItself = row === y && column === x;
      const isDiagonal = row !== y && column !== x;
      if (isItself || (isDiagonal && neighbours === 4)) continue;
      if (row >= 0 && row < height && column >= 0 && column < width) visit(row * width + column);
      else if (wrap) visit(((row + height) % height) * width + ((column + width) % width));
    }
  }
}

/** Takes the grid through one step, in place, and yields the cells that flash in each wave. */
export function* waves(grid: Grid, rules = PUZZLE_RULES): Generator<readonly number[], void, void> {
  const { energy } = grid;
  let next: number[] = [];
  const charge = (cell: number): void => {
    // A cell joins a wave on reaching exactly 10, so it cannot flash twice.
    if (++energy[cell] === FLASH) next.push(cell);
  };

  for (let cell = 0; cell < energy.length; cell++) charge(cell);
  while (next.length > 0) {
    const wave = next;
    next = [];
    yield wave;
    for (const cell of wave) forEachNeighbour(grid, rules, cell, charge);
  }
  for (let cell = 0; cell < energy.length; cell++) {
    if (energy[cell] >= FLASH) energy[cell] = 0;
  }
}

/** Takes the grid through one step, in place, and counts the flashes. */
export function step(grid: Grid, rules = PUZZLE_RULES): number {
  let flashes = 0;
  for (const wave of waves(grid, rules)) flashes += wave.length;
  return flashes;
}
