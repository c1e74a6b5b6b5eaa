import type { Progress, Work } from '../base/work.js';
import type { ThreadPool } from './kernel/threads.js';
import { PART_1_STEPS } from './outcomes.js';
import type { Rules } from './rules.js';
import type { Stepper } from './stepper.js';

/** Nanoseconds of work between two chances for the host to act. */
export const SLICE_COST = 5e6;

export interface StepOptions {
  /** The default is the puzzle's. */
  readonly rules?: Rules | undefined;
  /** The most steps to simulate. */
  readonly maxSteps?: number | undefined;
  readonly pool?: ThreadPool | undefined;
}

/** A grid on its way through the steps, with the running totals. */
export class Simulation {
  steps = 0;
  flashes = 0n;
  /** The flashes in steps 1 to 100, once those have been taken. */
  part1: bigint | undefined;
  synced = false;
  onStep: ((flashes: number) => void) | undefined;

  constructor(
    readonly stepper: Stepper,
    readonly cells: number,
    /** The step that progress is measured against. */
    readonly horizon: number,
  ) {}

  progress(task: string): Progress {
    return { task, done: this.steps, total: this.horizon };
  }

  count(flashes: number): void {
    this.flashes += BigInt(flashes);
    if (++this.steps === PART_1_STEPS) this.part1 = this.flashes;
    this.onStep?.(flashes);
    if (flashes === this.cells) this.synced = true;
  }

  /** Steps on to `last`, but no further than a sync. */
  *advanceTo(last: number, task = 'stepping'): Work<void> {
    const stepsInSlice = Math.ceil(SLICE_COST / this.stepper.stepCost);
    while (this.steps < last && !this.synced) {
      const step = this.stepper.step();
      let slice = step.next();
      for (; !slice.done; slice = step.next()) yield this.progress(task);
      this.count(slice.value);
      if (this.steps % stepsInSlice === 0) yield this.progress(task);
    }
  }
}
