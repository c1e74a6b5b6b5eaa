import type { Work } from '../../base/work.js';
import type { Grid } from '../../input/grid.js';
import { tellCellStory, type CellStory } from '../../octopus/cell-story.js';
import { copyGrid } from '../../octopus/grid.js';
import type { ThreadPool } from '../../octopus/kernel/threads.js';
import { waves, type Rules } from '../../octopus/rules.js';
import type { Timeline } from '../../octopus/timeline.js';
import { pictureOf } from '../../render/palette.js';
import type { Picture } from '../../render/picture.js';

/** A starting grid, and what it is stepped by. */
export interface World {
  readonly grid: Grid;
  readonly rules: Rules;
}

/** Wave 0 stands for the end of the step. */
export interface GridPlace {
  readonly step: bigint;
  readonly wave: number;
}

export interface StepView extends GridPlace {
  readonly picture: Picture;
  /** The grid at the end of the step. */
  readonly after: Grid;
  /** The waves and the flashes of the whole step. */
  readonly waves: number;
  readonly flashes: number;
  /** All flashes up to the end of the step. */
  readonly total: bigint;
  readonly story: CellStory | undefined;
}

export function* viewAt(
  timeline: Timeline,
  place: GridPlace,
  cell: number | undefined,
  pool?: ThreadPool,
): Work<StepView> {
  const { step } = place;
  const before = yield* timeline.at(step > 0n ? step - 1n : 0n, pool);
  const grid = copyGrid(before.grid);
  const waveOf = new Uint32Array(grid.energy.length);
  let count = 0;
  let flashes = 0;
  let picture: Picture | undefined;
  for (const wave of step > 0n ? waves(grid, timeline.rules) : []) {
    if (++count === place.wave) picture = pictureOf(grid, wave);
    for (const flashed of wave) waveOf[flashed] = count;
    flashes += wave.length;
  }
  const total = before.flashes + BigInt(flashes);
  timeline.remember({ step, flashes: total, grid });
  const story =
    cell === undefined || step === 0n
      ? undefined
      : tellCellStory(before.grid, grid, timeline.rules, waveOf, cell);
  return {
    step,
    wave: picture ? place.wave : 0,
    picture: picture ?? pictureOf(grid),
    after: grid,
    waves: count,
    flashes,
    total,
    story,
  };
}
