import type { Work } from '../base/work.js';
import { findCycle, findCycleStart } from './cycle/find.js';
import { MOST_CELLS, RECORDED_CELL_COST } from './cycle/proof.js';
import type { Grid } from './grid.js';
import { PART_1_STEPS, type Fate } from './outcomes.js';
import { Simulation } from './simulation.js';
import type { Stepper } from './stepper.js';

export interface Decision {
  readonly part1: bigint | undefined;
  readonly fate: Fate;
}

const MINUTE = 60e9;

/** As many steps as take about a minute, of which up to four in five are recorded for the proof. */
function defaultBudget({ stepCost }: Stepper, cells: number): number {
  const cost = cells > MOST_CELLS ? stepCost : 0.2 * stepCost + 0.8 * RECORDED_CELL_COST * cells;
  return Math.max(PART_1_STEPS, Number((MINUTE / cost).toPrecision(2)) | 0);
}

/** Works out the fate of `grid`, which `stepper` must hold, and part 1 if it comes that far. */
export function* decide(
  grid: Grid,
  stepper: Stepper,
  maxSteps = defaultBudget(stepper, grid.energy.length),
): Work<Decision> {
  const simulation = new Simulation(stepper, grid.energy.length, maxSteps);
  const pattern = yield* findCycle(simulation, maxSteps);
  const { part1 } = simulation;
  const steps = BigInt(simulation.steps);
  if (simulation.synced) return { part1, fate: { fate: 'sync', step: steps } };
  if (!pattern) return { part1, fate: { fate: 'undecided', steps } };

  const cycleStart = BigInt(yield* findCycleStart(stepper, grid, pattern, simulation.steps));
  const period = pattern.period();
  const flashesPerPeriod = pattern.flashesBetween(0n, period);
  return { part1, fate: { fate: 'never', cycleStart, period, flashesPerPeriod } };
}
