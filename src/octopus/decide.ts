import type { Work } from '../base/work.js';
import { findCycle, findCycleStart, type Landmark } from './cycle/find.js';
import type { RhythmMap } from './cycle/pattern.js';
import { MOST_CELLS, RECORDED_CELL_COST } from './cycle/proof.js';
import type { Grid } from './grid.js';
import { PART_1_STEPS, type Decision } from './outcomes.js';
import { Simulation } from './simulation.js';
import type { Stepper } from './stepper.js';

const MINUTE = 60e9;

/** As many steps as take about a minute, with the tries for a proof between them. */
function defaultBudget({ stepCost }: Stepper, cells: number): number {
  const cost = cells > MOST_CELLS ? stepCost : stepCost + 0.15 * RECORDED_CELL_COST * cells;
  return Math.max(PART_1_STEPS, Number((MINUTE / cost).toPrecision(2)) | 0);
}

/** A grid that never syncs comes with its cells' rhythms. */
export interface ProvedDecision extends Decision {
  readonly map?: RhythmMap;
}

/** Works out the fate of `grid`, which `stepper` must hold, and part 1 if it comes that far. */
export function* decide(
  grid: Grid,
  stepper: Stepper,
  maxSteps = defaultBudget(stepper, grid.energy.length),
): Work<ProvedDecision> {
  const simulation = new Simulation(stepper, grid.energy.length, maxSteps);
  const landmarks: Landmark[] = [];
  const pattern = yield* findCycle(simulation, maxSteps, { landmarks });
  const { part1 } = simulation;
  const steps = BigInt(simulation.steps);
  if (simulation.synced) return { part1, fate: { fate: 'sync', step: steps } };
  if (!pattern) return { part1, fate: { fate: 'undecided', steps } };

  landmarks.unshift({ step: 0, grid });
  const cycleStart = BigInt(yield* findCycleStart(stepper, landmarks, pattern, simulation.steps));
  const period = pattern.period();
  const flashesPerPeriod = pattern.flashesBetween(0n, period);
  return { part1, fate: { fate: 'never', cycleStart, period, flashesPerPeriod }, map: pattern.map };
}
