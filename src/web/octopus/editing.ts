// Changes to the starting grid.
import { copyGrid, formatGrid } from '../../octopus/grid.js';
import { randomGrid } from '../../octopus/random.js';
import { withArrival, type Workspace } from '../workspace/document.js';
import { gridOf, withGrid } from '../workspace/reading.js';
import type { Store } from '../workspace/store.js';

/** The changes of one `stroke` undo together. */
export function paint(
  store: Store,
  cells: readonly number[],
  energy: number,
  stroke?: unknown,
): void {
  const update = (now: Workspace): Workspace => {
    const old = gridOf(now.grid).grid;
    if (cells.every((cell) => old.energy[cell] === energy)) return now;
    const grid = copyGrid(old);
    for (const cell of cells) grid.energy[cell] = energy;
    return withGrid(now, formatGrid(grid));
  };
  store.change('painting', update, stroke);
}

/** Keeps the cells that still fit, and fills the new ones at random. */
export function resizeGrid(store: Store, width: number, height: number): void {
  store.change('resizing', (now) => {
    const old = gridOf(now.grid).grid;
    if (old.width === width && old.height === height) return now;
    const grid = randomGrid(width, height, now.seed ?? 1);
    for (let y = 0; y < Math.min(height, old.height); y++) {
      grid.energy.set(
        old.energy.subarray(y * old.width, y * old.width + Math.min(width, old.width)),
        y * width,
      );
    }
    return withGrid(now, formatGrid(grid));
  });
}

export function fillAtRandom(store: Store, seed: number): void {
  store.change('filling', (now) => {
    const { width, height } = gridOf(now.grid).grid;
    return {
      ...withGrid(withArrival(now), formatGrid(randomGrid(width, height, seed))),
      seed,
      gridFile: undefined,
    };
  });
}
