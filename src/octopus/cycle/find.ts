import type { Work } from '../../base/work.js';
import { sameEnergy, type Grid } from '../grid.js';
import { Simulation } from '../simulation.js';
import type { Stepper } from '../stepper.js';
import type { Pattern } from './pattern.js';
import { MARGIN, MOST_CELLS, prove } from './proof.js';

/** Large random grids settle within about 600 steps, and then need a window of up to 2,500. */
const ROUNDS = [
  { warmUp: 64, window: 64 },
  ...[1, 8, 64, 512].map((scale) => ({ warmUp: 1024 * scale, window: 4096 * scale })),
];

/**
 * Alternates fast warm-ups with slow recorded windows, both growing, until the grid syncs, its
 * cycle is proved, or step `last` is reached. A window is skipped if `isWorthwhile` says so.
 */
export function* findCycle(
  simulation: Simulation,
  last: number,
  isWorthwhile: (window: number) => boolean = () => true,
): Work<Pattern | undefined> {
  for (const round of simulation.cells <= MOST_CELLS ? ROUNDS : []) {
    const left = last - simulation.steps;
    const warmUp = Math.min(round.warmUp, Math.floor(left / 2));
    const window = Math.min(round.window, left - warmUp);
    if (window <= MARGIN || !isWorthwhile(window)) break;
    yield* simulation.advanceTo(simulation.steps + warmUp);
    if (simulation.synced) break;
    const pattern = yield* prove(simulation, window);
    if (pattern) return pattern;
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
