import type { Work } from '../base/work.js';
import { copyGrid, type Grid } from './grid.js';
import type { ThreadPool } from './kernel/threads.js';
import type { Rules } from './rules.js';
import { flashesInEachStep, runFully } from './solver.js';

/** The grid after some steps, and all flashes up to then. */
export interface Checkpoint {
  readonly step: bigint;
  readonly flashes: bigint;
  readonly grid: Grid;
}

const MOST_BYTES = 2 ** 26;
const MOST_CHECKPOINTS = 256;
/** A long jump also leaves a checkpoint this far before its goal, so that going back is quick. */
const RUN_UP = 40n;
/** Fewer steps than this are over before worker threads have started. */
const WORTH_THREADS = 200n;

/** A grid's steps in any order. The rules cannot run backwards, so it replays from checkpoints. */
export class Timeline {
  readonly #start: Checkpoint;
  readonly #recent: Checkpoint[] = [];

  constructor(
    start: Grid,
    readonly rules: Rules,
  ) {
    this.#start = { step: 0n, flashes: 0n, grid: copyGrid(start) };
  }

  remember(checkpoint: Checkpoint): void {
    if (this.#recent.some(({ step }) => step === checkpoint.step)) return;
    const most = Math.min(
      MOST_CHECKPOINTS,
      Math.max(3, MOST_BYTES / checkpoint.grid.energy.length),
    );
    if (this.#recent.push(checkpoint) > most) this.#recent.shift();
  }

  /** The result is shared with the timeline, and must not be changed. */
  *at(step: bigint, pool?: ThreadPool): Work<Checkpoint> {
    let from = this.#recent.reduce(
      (a, b) => (b.step <= step && b.step > a.step ? b : a),
      this.#start,
    );
    for (const goal of [step - RUN_UP, step]) {
      if (goal <= from.step) continue;
      const steps = goal - from.step;
      const { flashes, grid } = yield* runFully(from.grid, steps, {
        rules: this.rules,
        pool: steps > WORTH_THREADS ? pool : undefined,
      });
      from = { step: goal, flashes: from.flashes + flashes, grid };
      this.remember(from);
    }
    return from;
  }

  /** The flashes in each of the `count` steps after `step`. */
  *flashesAfter(step: bigint, count: number): Work<number[]> {
    const { grid } = yield* this.at(step);
    const flashes: number[] = [];
    yield* flashesInEachStep(grid, count, (each) => flashes.push(each), { rules: this.rules });
    return flashes;
  }
}
