import type { Work } from '../base/work.js';
import type { Grid } from '../input/grid.js';
import { chooseSmallKernel, chooseStepper } from './choose-stepper.js';
import { decide, type Decision } from './decide.js';
import type { Size } from './grid.js';
import type { SmallKernel } from './kernel/small.js';
import type { ThreadPool } from './kernel/threads.js';
import { PART_1_STEPS, type Fate, type RunResult } from './outcomes.js';
import { runOn } from './run.js';
import { Simulation, type StepOptions } from './simulation.js';
import type { Stepper } from './stepper.js';

export interface GridAnswers {
  readonly part1: bigint;
  readonly fate: Fate;
}

/** Does jobs on grids of one size: on the small kernel where it can, and else on one stepper. */
export class GridSolver {
  readonly #small: SmallKernel | undefined;
  #stepper: Stepper | undefined;

  constructor(
    private readonly size: Size,
    private readonly pool?: ThreadPool,
  ) {
    this.#small = chooseSmallKernel(size);
  }

  /** About how many grids it decides in some tens of milliseconds. */
  get gridsInBatch(): number {
    return this.#small ? 1000 : Math.ceil(2000 / (this.size.width * this.size.height));
  }

  *decide(grid: Grid, maxSteps?: number): Work<Decision> {
    const small = this.#small?.solve(grid, maxSteps ?? Infinity);
    return small ?? (yield* decide(grid, this.#load(grid), maxSteps));
  }

  *run(grid: Grid, steps: bigint, maxSteps = Infinity): Work<RunResult> {
    const small = this.#small?.run(grid, steps, maxSteps);
    return small ?? (yield* runOn(grid, this.#load(grid), steps, maxSteps));
  }

  /** Quicker than `decide`, since it tries for no proof. */
  *syncsWithin(grid: Grid, steps: number): Work<boolean> {
    const small = this.#small?.solve(grid, steps);
    if (small) return small.fate.fate === 'sync';
    const simulation = new Simulation(this.#load(grid), grid.energy.length, steps);
    yield* simulation.advanceTo(steps);
    return simulation.synced;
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
    return (this.#stepper ??= chooseStepper(grid, this.pool));
  }
}

function decideOne(grid: Grid, { maxSteps, pool }: StepOptions): Work<Decision> {
  return new GridSolver(grid, pool).once((solver) => solver.decide(grid, maxSteps));
}

export function* findFate(grid: Grid, options: StepOptions = {}): Work<Fate> {
  return (yield* decideOne(grid, options)).fate;
}

/** Both parts. Part 1's hundred steps are taken whatever `maxSteps` is. */
export function* solveGrid(grid: Grid, options: StepOptions = {}): Work<GridAnswers> {
  const { fate, part1 } = yield* decideOne(grid, options);
  return { part1: part1 ?? (yield* partOne(grid, options.pool)), fate };
}

/** The flashes in `steps` steps, and the grid after them. */
export function runSteps(grid: Grid, steps: bigint, options: StepOptions = {}): Work<RunResult> {
  return new GridSolver(grid, options.pool).once((solver) =>
    solver.run(grid, steps, options.maxSteps),
  );
}

/** `runSteps` with no limit, which therefore always gets there. */
export function* runFully(
  grid: Grid,
  steps: bigint,
  pool?: ThreadPool,
): Work<Extract<RunResult, { outcome: 'done' }>> {
  const result = yield* runSteps(grid, steps, { pool });
  if (result.outcome !== 'done') throw new Error('a run without a limit stopped at one');
  return result;
}

export function* partOne(grid: Grid, pool?: ThreadPool): Work<bigint> {
  return (yield* runFully(grid, BigInt(PART_1_STEPS), pool)).flashes;
}
