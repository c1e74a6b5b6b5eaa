import type { Grid } from './grid.js';
import { forEachNeighbour } from './rules.js';

/** What happened to one cell in one step. */
export interface CellStory {
  readonly cell: number;
  readonly before: number;
  /** The neighbours that flashed, by wave. Those from the cell's own wave on came too late to count. */
  readonly feeders: readonly { readonly cell: number; readonly wave: number }[];
  /** The wave in which it flashed, or 0. */
  readonly wave: number;
  readonly after: number;
}

/** `waveOf` holds the wave in which each cell flashed in the step, or 0. */
export function tellCellStory(
  before: Grid,
  after: Grid,
  waveOf: Uint32Array,
  cell: number,
): CellStory {
  const feeders: { cell: number; wave: number }[] = [];
  forEachNeighbour(before, cell, (neighbour) => {
    if (waveOf[neighbour] > 0) feeders.push({ cell: neighbour, wave: waveOf[neighbour] });
  });
  feeders.sort((a, b) => a.wave - b.wave);
  return {
    cell,
    before: before.energy[cell],
    feeders,
    wave: waveOf[cell],
    after: after.energy[cell],
  };
}
