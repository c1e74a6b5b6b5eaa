import type { Work } from '../base/work.js';
import type { Grid } from '../input/grid.js';
import { findCycle } from './cycle/find.js';
import { afterSync, type RunResult } from './outcomes.js';
import { Simulation } from './simulation.js';
import type { Stepper } from './stepper.js';

/** A recorded step costs about as much as this many fast ones. */
const RECORDING_COST = 8;

/** Takes `grid`, which `stepper` must hold, through `steps` steps. Whole cycles are skipped. */
export function* runOn(
  grid: Grid,
  stepper: Stepper,
  steps: bigint,
  maxSteps: number,
): Work<RunResult> {
  const wanted = Number(steps);
  const last = Math.min(wanted, maxSteps);
  const simulation = new Simulation(stepper, grid.energy.length, last);
  // A proof pays if the limit cuts the run short, or if it saves more steps than recording costs.
  const isWorthProving = (window: number): boolean =>
    last < wanted || wanted - simulation.steps > RECORDING_COST * window;
  const pattern = yield* findCycle(simulation, last, { isWorthwhile: isWorthProving });
  const taken = BigInt(simulation.steps);
  const left = steps - taken;
  const done = (more: bigint, end: Grid): RunResult => {
    return { outcome: 'done', steps, flashes: simulation.flashes + more, grid: end };
  };
  if (left === 0n) return done(0n, stepper.grid());
  if (pattern) return done(pattern.flashesBetween(taken, steps), pattern.gridAt(steps));
  if (!simulation.synced) return { outcome: 'limit', steps: taken };
  return afterSync(grid, steps, simulation.steps, simulation.flashes);
}
