import type { Work } from '../work.js';
import { findCycle } from './cycle/find.js';
import type { Grid } from './grid.js';
import { SmallKernel } from './kernel/small.js';
import type { Crew } from './kernel/tiled.js';
import { PART_1_STEPS, type RunResult } from './outcomes.js';
import { fastestStepper, Simulation, type StepOptions } from './simulation.js';

/** A recorded step costs about as much as this many fast ones. */
const RECORDING_COST = 8;

/** The flashes in `steps` steps and the grid after them. Whole cycles are skipped, not simulated. */
export function* runSteps(grid: Grid, steps: bigint, options: StepOptions = {}): Work<RunResult> {
  const { maxSteps = Infinity, crew } = options;
  const small = SmallKernel.for(grid)?.run(grid, steps, maxSteps);
  if (small) return small;

  const stepper = fastestStepper(grid, crew);
  try {
    const wanted = Number(steps);
    const last = Math.min(wanted, maxSteps);
    const simulation = new Simulation(stepper, grid.energy.length, last);
    const pattern = yield* findCycle(
      simulation,
      last,
      (window) => last < wanted || wanted - simulation.steps > RECORDING_COST * window,
    );
    const taken = BigInt(simulation.steps);
    const left = steps - taken;
    const done = (more: bigint, end: Grid): RunResult => {
      return { outcome: 'done', steps, flashes: simulation.flashes + more, grid: end };
    };
    if (left === 0n) return done(0n, stepper.grid());
    if (pattern) return done(pattern.flashesBetween(taken, steps), pattern.gridAt(steps));
    if (!simulation.synced) return { outcome: 'limit', steps: taken };
    // From a sync on, all cells count up together and flash every tenth step.
    const energy = new Uint8Array(simulation.cells).fill(Number(left % 10n));
    return done((left / 10n) * BigInt(simulation.cells), { ...grid, energy });
  } finally {
    stepper.release();
  }
}

/** `runSteps` with no limit, which therefore always gets there. */
export function* runFully(
  grid: Grid,
  steps: bigint,
  crew?: Crew,
): Work<Extract<RunResult, { outcome: 'done' }>> {
  const result = yield* runSteps(grid, steps, { crew });
  if (result.outcome !== 'done') throw new Error('a run without a limit stopped at one');
  return result;
}

export function* partOne(grid: Grid, crew?: Crew): Work<bigint> {
  return (yield* runFully(grid, BigInt(PART_1_STEPS), crew)).flashes;
}
