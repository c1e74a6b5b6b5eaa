import type { Grid } from '../input/grid.js';
import { GRID_TOO_LARGE, MAX_GRID_CELLS } from '../base/limits.js';

export type { Grid };
export type Size = Pick<Grid, 'width' | 'height'>;

export function copyGrid(grid: Grid): Grid {
  // Not `slice`, which on a Node Buffer would share the cells.
  return { width: grid.width, height: grid.height, energy: new Uint8Array(grid.energy) };
}

/** The grid as puzzle input: a line of digits for each row, each ended by a line feed. */
export function formatGrid({ width, height, energy }: Grid): string {
  const text = new Uint8Array((width + 1) * height);
  for (let cell = 0, at = 0; cell < energy.length;) {
    for (let x = 0; x < width; x++) text[at++] = 48 + energy[cell++];
    text[at++] = 10;
  }
  return new TextDecoder().decode(text);
}

export function* gridRows(grid: Grid): Generator<string, void, void> {
  const text = formatGrid(grid);
  for (let at = 0; at < text.length; at += grid.width + 1) yield text.slice(at, at + grid.width);
}

export function checkSize(width: number, height: number): void {
  if (!Number.isInteger(width) || !Number.isInteger(height) || width < 1 || height < 1) {
    throw new RangeError("a grid's width and height must be whole numbers from 1");
  }
  if (width * height > MAX_GRID_CELLS) throw new RangeError(GRID_TOO_LARGE);
}

/** Checks a grid that a caller of the library made. */
export function checkGrid(grid: Grid): Grid {
  checkSize(grid.width, grid.height);
  if (grid.energy.length !== grid.width * grid.height) {
    throw new RangeError("a grid's energy must hold width × height cells");
  }
  for (let cell = 0; cell < grid.energy.length; cell++) {
    const level = grid.energy[cell];
    if (!(Number.isInteger(level) && level >= 0 && level <= 9))
      throw new RangeError('energy levels must be from 0 to 9, and whole numbers');
  }
  return grid;
}
