import type { Work } from '../base/work.js';
import type { Grid } from '../input/grid.js';
import { chooseStepper, chooseWholeJobKernel, type WholeJobKernel } from './choose-stepper.js';
import { decide, type ProvedDecision } from './decide.js';
import type { Size } from './grid.js';
import type { ThreadPool } from './kernel/threads.js';
import { PART_1_STEPS, type Fate, type RunResult } from './outcomes.js';
import { PUZZLE_RULES } from './rules.js';
import { runOn } from './run.js';
import { Simulation, type StepOptions } from './simulation.js';
import type { Stepper } from './stepper.js';

export interface GridAnswers {
  readonly part1: bigint;
  readonly fate: Fate;
}

/** Does jobs on grids of one size: on a kernel for whole jobs where it can, and else on one stepper. */
export class GridSolver {
  readonly #kernel: WholeJobKernel | undefined;
  #stepper: Stepper | undefined;

  constructor(
    private readonly size: Size,
    private readonly rules = PUZZLE_RULES,
    private readonly pool?: ThreadPool,
  ) {
    this.#kernel = chooseWholeJobKernel(size, rules);
  }

  /** About how many grids it decides in some tens of milliseconds. */
  get gridsInBatch(): number {
    return Math.min(
      1000,
      Math.ceil((this.#kernel ? 50_000 : 5000) / (this.size.width * this.size.height)),
    );
  }

  *decide(grid: Grid, maxSteps?: number): Work<ProvedDecision> {
    return this.#kernel?.solve(grid, maxSteps ?? Infinity) ?? (yield* this.prove(grid, maxSteps));
  }

  /** Decides by the local proof, whatever the size. */
  prove(grid: Grid, maxSteps?: number): Work<ProvedDecision> {
    return decide(grid, this.#load(grid), maxSteps);
  }

  *run(grid: Grid, steps: bigint, maxSteps = Infinity): Work<RunResult> {
    const result = this.#kernel?.run(grid, steps, maxSteps);
    return result ?? (yield* runOn(grid, this.#load(grid), steps, maxSteps));
  }

  /** Quicker than `decide`, since it tries for no proof. */
  *syncsWithin(grid: Grid, steps: number): Work<boolean> {
    const decision = this.#kernel?.solve(grid, steps);
    if (decision) return decision.fate.fate === 'sync';
    const simulation = new Simulation(this.#load(grid), grid.energy.length, steps);
    yield* simulation.advanceTo(steps);
    return simulation.synced;
  }

  /** Tells the flashes of each step in turn. */
  *eachStep(grid: Grid, steps: number, onStep: (flashes: number) => void): Work<void> {
    const simulation = new Simulation(this.#load(grid), grid.energy.length, steps);
    simulation.onStep = onStep;
    for (; simulation.steps < steps; simulation.synced = false) yield* simulation.advanceTo(steps);
  }

  /** Does one job, and then lets the worker threads go, however the job ends. */
  *once<Result>(job: (solver: this) => Work<Result>): Work<Result> {
    try {
      return yield* job(this);
    } finally {
      this.#stepper?.release();
    }
  }

  #load(grid: Grid): Stepper {
    this.#stepper?.load(grid);
    this.#stepper ??= chooseStepper(grid, this.rules, this.pool);
    return this.#stepper;
  }
}

export function decideOne(
  grid: Grid,
  { maxSteps, rules, pool }: StepOptions,
): Work<ProvedDecision> {
  return new GridSolver(grid, rules, pool).once((solver) => solver.decide(grid, maxSteps));
}

export function* findFate(grid: Grid, options: StepOptions = {}): Work<Fate> {
  return (yield* decideOne(grid, options)).fate;
}

/** The fate, and for a grid that never syncs, each cell's rhythm. */
export function findRhythms(
  grid: Grid,
  { maxSteps, rules, pool }: StepOptions = {},
): Work<ProvedDecision> {
  return new GridSolver(grid, rules, pool).once(function* (solver) {
    const decision = yield* solver.decide(grid, maxSteps);
    return decision.fate.fate === 'never' && !decision.map ? yield* solver.prove(grid) : decision;
  });
}

export function flashesInEachStep(
  grid: Grid,
  steps: number,
  onStep: (flashes: number) => void,
  { rules, pool }: StepOptions = {},
): Work<void> {
  return new GridSolver(grid, rules, pool).once((solver) => solver.eachStep(grid, steps, onStep));
}

/** Both parts, by the puzzle's rules. Part 1's hundred steps are taken whatever `maxSteps` is. */
export function* solveGrid(
  grid: Grid,
  options: Omit<StepOptions, 'rules'> = {},
): Work<GridAnswers> {
  const { fate, part1 } = yield* decideOne(grid, options);
  return { part1: part1 ?? (yield* partOne(grid, options.pool)), fate };
}

/** The flashes in `steps` steps, and the grid after them. */
export function runSteps(grid: Grid, steps: bigint, options: StepOptions = {}): Work<RunResult> {
  return new GridSolver(grid, options.rules, options.pool).once((solver) =>
    solver.run(grid, steps, options.maxSteps),
  );
}

/** `runSteps` with no limit, which therefore always gets there. */
export function* runFully(
  grid: Grid,
  steps: bigint,
  { rules, pool }: StepOptions = {},
): Work<Extract<RunResult, { outcome: 'done' }>> {
  const result = yield* runSteps(grid, steps, { rules, pool });
  if (result.outcome !== 'done') throw new Error('a run without a limit stopped at one');
  return result;
}

export function* partOne(grid: Grid, pool?: ThreadPool): Work<bigint> {
  return (yield* runFully(grid, BigInt(PART_1_STEPS), { pool })).flashes;
}
