// Changes to the starting grid, and their undo.
import { signal } from '@preact/signals';
import type { GridInput } from '../../input/read.js';
import { copyGrid, formatGrid, type Grid } from '../../octopus/grid.js';
import { randomGrid } from '../../octopus/random.js';
import { gridSource, show, type Source } from '../workspace.js';

const MOST_UNDO_CELLS = 2 ** 25;

/** The energy that a click paints; undefined while clicks select. */
export const brush = signal<number | undefined>(undefined);
export const undoStack = signal<readonly Source<GridInput>[]>([]);

function change(make: (grid: Grid) => Grid, joinsLast = false): void {
  const before = gridSource.value;
  if (!before) return;
  const grid = make(before.input.grid);
  const most = Math.ceil(MOST_UNDO_CELLS / Math.max(before.text.length, 1e5));
  if (!joinsLast) undoStack.value = [...undoStack.value, before].slice(-most);
  show(formatGrid(grid), { puzzle: 'octopus', grid, notes: [] });
}

/** All cells of one stroke undo together. */
export function paint(cell: number, energy: number, continuesStroke = false): void {
  change((old) => {
    const grid = copyGrid(old);
    grid.energy[cell] = energy;
    return grid;
  }, continuesStroke);
}

/** Keeps the cells that still fit, and fills the new ones at random. */
export function resize(width: number, height: number, seed: number): void {
  change((old) => {
    const grid = randomGrid(width, height, seed);
    for (let y = 0; y < Math.min(height, old.height); y++) {
      grid.energy.set(
        old.energy.subarray(y * old.width, y * old.width + Math.min(width, old.width)),
        y * width,
      );
    }
    return grid;
  });
}

export function fillAtRandom(seed: number): void {
  change(({ width, height }) => randomGrid(width, height, seed));
}

export function undo(): void {
  const last = undoStack.value.at(-1);
  undoStack.value = undoStack.value.slice(0, -1);
  if (last) show(last.text, last.input);
}
