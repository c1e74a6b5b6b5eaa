import { seededRandom } from '../random.js';
import type { Work } from '../work.js';
import { checkSize, type Grid } from './grid.js';
import { SmallKernel } from './kernel/small.js';
import { fastestStepper, Simulation } from './simulation.js';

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
export function* syncingGrid(width: number, height: number, seed: number): Work<Grid | undefined> {
  const first = randomGrid(width, height, seed);
  const small = SmallKernel.for(first);
  const stepper = fastestStepper(first);
  const cells = width * height;
  const tries = Math.floor(MOST_CELL_STEPS / (STEPS_FOR_EACH_TRY * Math.max(cells, 500)));
  for (let index = 0; index < tries; index++) {
    const grid = randomGrid(width, height, seed, index);
    if (small) {
      if (small.solve(grid, STEPS_FOR_EACH_TRY)?.fate.fate === 'sync') return grid;
      continue;
    }
    const progress = { task: 'trying grids', done: index, total: tries };
    const simulation = new Simulation(stepper, cells, STEPS_FOR_EACH_TRY);
    stepper.load(grid);
    for (const run = simulation.advanceTo(STEPS_FOR_EACH_TRY); !run.next().done;) yield progress;
    if (simulation.synced) return grid;
    yield progress;
  }
  return undefined;
}
