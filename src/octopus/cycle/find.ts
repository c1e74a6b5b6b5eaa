import type { Work } from '../../base/work.js';
import type { Grid } from '../grid.js';
import { Simulation } from '../simulation.js';
import type { Stepper } from '../stepper.js';
import type { Pattern } from './pattern.js';
import { MARGIN, MOST_CELLS, prove } from './proof.js';

/** Most of a random grid settles within about 600 steps. */
const ROUNDS = [1, 8, 64, 512].map((scale) => ({
  warmUp: 512 * scale,
  window: 96,
  lookAhead: 768 * scale,
}));
/** A short budget first tries whether the grid is in its cycle almost from the start. */
const EARLY_ROUND = { warmUp: 64, window: 64, lookAhead: 0 };
const SHORT_BUDGET = 2048;

/** The grid after some steps. */
export interface Landmark {
  readonly step: number;
  readonly grid: Grid;
}

const MOST_LANDMARKS = 8;
const MOST_LANDMARK_BYTES = 2 ** 27;
const SHORTEST_LEG = 64;

interface Options {
  /** Asked before a window of this many steps is recorded. */
  readonly isWorthwhile?: (window: number) => boolean;
  /** Gets the latest few grids on the way. */
  readonly landmarks?: Landmark[];
}

/**
 * Alternates fast warm-ups with tries for the proof, both growing, until the grid syncs, is in a
 * proved cycle, or reaches step `last`.
 */
export function* findCycle(
  simulation: Simulation,
  last: number,
  { isWorthwhile = () => true, landmarks }: Options = {},
): Work<Pattern | undefined> {
  const { stepper, cells } = simulation;
  const canGoOn = (end: number): boolean => simulation.steps < end && !simulation.synced;
  function* takeLeg(end: number): Work<void> {
    yield* simulation.advanceTo(
      Math.min(end, simulation.steps + Math.max(SHORTEST_LEG, Math.floor(simulation.steps / 4))),
    );
    if (!landmarks || simulation.synced) return;
    landmarks.push({ step: simulation.steps, grid: stepper.grid() });
    if (landmarks.length > Math.min(MOST_LANDMARKS, MOST_LANDMARK_BYTES / cells)) landmarks.shift();
  }

  const rounds = last < SHORT_BUDGET ? [EARLY_ROUND, ...ROUNDS] : ROUNDS;
  for (const round of cells <= MOST_CELLS ? rounds : []) {
    const left = last - simulation.steps;
    const warmUp = Math.min(round.warmUp, Math.floor(left / 2));
    const window = Math.min(round.window, left - warmUp);
    if (window <= MARGIN || !isWorthwhile(window + round.warmUp / 4)) break;
    const end = simulation.steps + warmUp;
    while (canGoOn(end)) yield* takeLeg(end);
    if (simulation.synced) break;
    const pattern = yield* prove(
      simulation,
      window,
      Math.min(round.lookAhead, left - warmUp - window),
    );
    // The proof has looked ahead, and the grid may not be in its cycle yet.
    while (pattern && !simulation.synced) {
      if (pattern.matches(stepper.grid(), simulation.steps) && !pattern.syncs) return pattern;
      if (!canGoOn(last)) break;
      yield* takeLeg(last);
    }
  }
  yield* simulation.advanceTo(last);
  return undefined;
}

/** Once a grid matches its pattern it always does, so the first match can be found by bisection. */
export function* findCycleStart(
  stepper: Stepper,
  landmarks: readonly Landmark[],
  pattern: Pattern,
  inside: number,
): Work<number> {
  const firstInside = landmarks.findIndex(({ grid, step }) => pattern.matches(grid, step));
  if (firstInside === 0) return 0;
  if (firstInside > 0) inside = landmarks[firstInside].step;
  let outside = landmarks[(firstInside > 0 ? firstInside : landmarks.length) - 1];
  while (inside - outside.step > 1) {
    const step = Math.floor((outside.step + inside) / 2);
    const replay = new Simulation(stepper, outside.grid.energy.length, inside);
    replay.steps = outside.step;
    stepper.load(outside.grid);
    yield* replay.advanceTo(step, 'finding where the cycle starts');
    const grid = stepper.grid();
    if (pattern.matches(grid, step)) inside = step;
    else outside = { step, grid };
  }
  return inside;
}
