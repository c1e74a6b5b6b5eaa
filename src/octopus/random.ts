import { seededRandom } from '../base/random.js';
import { reportingAs, type Progress, type Work } from '../base/work.js';
import { checkSize, type Grid } from './grid.js';
import type { Rules } from './rules.js';
import { GridSolver } from './solver.js';

/** Grid number `index` in the endless series that a seed stands for. */
export function randomGrid(width: number, height: number, seed: number, index = 0): Grid {
  checkSize(width, height);
  const random = seededRandom(seed, index);
  const energy = new Uint8Array(width * height);
  for (let cell = 0; cell < energy.length; cell++) energy[cell] = random(10);
  return { width, height, energy };
}

const STEPS_FOR_EACH_TRY = 2000;
const MOST_CELL_STEPS = 1e10;

/** The first grid of the series that is seen to sync. Large ones hardly ever do, so it may give up. */
export function* syncingGrid(
  width: number,
  height: number,
  seed: number,
  rules: Rules,
): Work<Grid | undefined> {
  const solver = new GridSolver({ width, height }, rules);
  const tries = Math.floor(MOST_CELL_STEPS / (STEPS_FOR_EACH_TRY * Math.max(width * height, 500)));
  for (let index = 0; index < tries; index++) {
    const grid = randomGrid(width, height, seed, index);
    const progress = (): Progress => ({ task: 'trying grids', done: index, total: tries });
    if (yield* reportingAs(progress, solver.syncsWithin(grid, STEPS_FOR_EACH_TRY))) return grid;
    yield progress();
  }
  return undefined;
}
