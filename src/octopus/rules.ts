// The rules, as plainly as they can be put. Every fast path is tested against this file.
import type { Grid } from './grid.js';

const FLASH = 10;

/** Calls `visit` for each of the up to 8 cells around `cell`. Edges do not wrap. */
export function forEachNeighbour(grid: Grid, cell: number, visit: (cell: number) => void): void {
  const { width, height } = grid;
  const x = cell % width;
  const y = (cell - x) / width;
  for (let row = Math.max(y - 1, 0); row <= Math.min(y + 1, height - 1); row++) {
    for (let column = Math.max(x - 1, 0); column <= Math.min(x + 1, width - 1); column++) {
      if (row !== y || column !== x) visit(row * width + column);
    }
  }
}

/** Takes the grid through one step, in place, and yields the cells that flash in each wave. */
export function* waves(grid: Grid): Generator<readonly number[], void, void> {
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
    for (const cell of wave) forEachNeighbour(grid, cell, charge);
  }
  for (let cell = 0; cell < energy.length; cell++) {
    if (energy[cell] >= FLASH) energy[cell] = 0;
  }
}

/** Takes the grid through one step, in place, and counts the flashes. */
export function step(grid: Grid): number {
  let flashes = 0;
  for (const wave of waves(grid)) flashes += wave.length;
  return flashes;
}
