import type { Work } from '../../work.js';
import { sameEnergy, type Grid } from '../grid.js';
import { Simulation } from '../simulation.js';
import type { Stepper } from '../stepper.js';
import type { Pattern } from './pattern.js';
import { MARGIN, MOST_CELLS, prove } from './proof.js';

const FIRST_WINDOW = 64;
const GROWTH = 8;
const LONGEST_WINDOW = 2 ** 21;

/**
 * Alternates fast warm-ups with slow recorded windows, both growing, until the grid syncs, its
 * cycle is proved, or step `last` is reached. A window is skipped if `isWorthwhile` says so.
 */
export function* findCycle(
  simulation: Simulation,
  last: number,
  isWorthwhile: (window: number) => boolean = () => true,
): Work<Pattern | undefined> {
  for (let size = FIRST_WINDOW; !simulation.synced && simulation.cells <= MOST_CELLS;) {
    const window = Math.min(size, Math.floor((last - simulation.steps) / 2));
    if (window <= MARGIN || !isWorthwhile(window)) break;
    yield* simulation.advanceTo(simulation.steps + window);
    if (simulation.synced) break;
    const pattern = yield* prove(simulation, window);
    if (pattern) return pattern;
    if (window < size) break;
    size = Math.min(size * GROWTH, LONGEST_WINDOW);
  }
  yield* simulation.advanceTo(last);
  return undefined;
}

/** Once a grid matches its pattern it always does, so the first match can be found by bisection. */
export function* findCycleStart(
  stepper: Stepper,
  start: Grid,
  pattern: Pattern,
  inside: number,
): Work<number> {
  if (sameEnergy(start, pattern.gridAt(0n))) return 0;
  let outside = { step: 0, grid: start };
  while (inside - outside.step > 1) {
    // Cycles tend to start early, so the first probes stay near the start.
    const probe = Math.min(4 * outside.step + 64, Math.floor((outside.step + inside) / 2));
    const replay = new Simulation(stepper, start.energy.length, inside);
    replay.steps = outside.step;
    stepper.load(outside.grid);
    yield* replay.advanceTo(probe, 'finding where the cycle starts');
    const grid = stepper.grid();
    if (sameEnergy(grid, pattern.gridAt(BigInt(probe)))) inside = probe;
    else outside = { step: probe, grid };
  }
  return inside;
}
