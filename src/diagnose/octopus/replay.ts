import type { Grid } from '../../octopus/grid.js';
import { PART_1_STEPS } from '../../octopus/outcomes.js';
import type { Part } from '../mistake.js';
import { CASCADES, type Cave } from './cascades.js';
import { caveFor } from './cave.js';
import type { Counting, Stepping } from './solver-model.js';

/** Many mistaken grids never sync, and no puzzle grid takes this long. */
export const MOST_STEPS = 2100;

/** What a solver might look at after one step. */
interface Outcome {
  /** NaN means that the solver has run away. */
  readonly flashes: number;
  readonly firstWave: number;
  readonly isSync: boolean;
  readonly isDark: boolean;
  readonly hasDarkRow: boolean;
}

type SyncTest = 'isSync' | 'isDark' | 'hasDarkRow';
const SYNC_TESTS: Partial<Record<Counting['atSync'], SyncTest>> = {
  'all zeros': 'isDark',
  'one row is enough': 'hasDarkRow',
};

/** The choices that decide a replay's steps, as a key. */
export function steppingKey({
  flashesAt,
  offsets,
  outside,
  unreached,
  transposes,
  extent,
  cascade,
  reset,
}: Stepping): string {
  return [flashesAt, offsets, outside, unreached, transposes, extent, cascade, reset].join(';');
}

/** A grid as a mistaken solver steps it. Steps are taken when they are first asked about. */
export class Replay {
  readonly #cave: Cave;
  readonly #step: (cave: Cave) => number;
  readonly #outcomes: Outcome[] = [
    { flashes: 0, firstWave: 0, isSync: false, isDark: false, hasDarkRow: false },
  ];
  /** Most mistaken grids soon repeat, which Brent's method notices, and need no more steps. */
  #landmark = { step: 0, energy: new Int32Array() };
  #period = 0;

  constructor(
    private readonly grid: Grid,
    stepping: Stepping,
  ) {
    this.#cave = caveFor(grid, stepping);
    this.#step = CASCADES[stepping.cascade];
  }

  get steps(): number {
    return this.#outcomes.length - 1;
  }

  /** The energies after `step` steps, which must not be fewer than were asked for before. */
  energyAfter(step: number): Int32Array {
    while (this.steps < step) this.#takeStep();
    return this.#cave.energy;
  }

  /** What the solver prints; null if it has run away, or finds no sync in `mostSteps` steps. */
  answer(part: Part, counting: Counting, mostSteps: number): bigint | null {
    const answer =
      counting.fixed?.[part - 1] ??
      (part === 1 ? this.#partOne(counting) : this.#partTwo(counting, mostSteps));
    return Number.isNaN(answer) ? null : BigInt(answer);
  }

  #takeStep(): void {
    const cave = this.#cave;
    const { energy } = cave;
    const flashes = Number.isNaN(this.#outcomes[this.steps].flashes) ? NaN : this.#step(cave);
    let zeros = 0;
    while (zeros < energy.length && energy[zeros] === 0) zeros++;
    // Some solvers count the flashes, and some look for a grid of zeros.
    const isSync = flashes === energy.length || zeros === energy.length;
    this.#outcomes.push({
      flashes,
      firstWave: cave.firstWave,
      isSync,
      isDark: zeros === energy.length,
      hasDarkRow: zeros >= this.grid.width,
    });
  }

  #outcomeOf(step: number): Outcome {
    while (this.steps < step && this.#period === 0) {
      this.#takeStep();
      this.#watchForRepeat(this.#cave.energy);
    }
    return this.#outcomes[
      step - Math.ceil(Math.max(0, step - this.steps) / (this.#period || 1)) * this.#period
    ];
  }

  #watchForRepeat(energy: Int32Array): void {
    const landmark = this.#landmark;
    let same = 0;
    while (same < energy.length && energy[same] === landmark.energy[same]) same++;
    if (same === energy.length) this.#period = this.steps - landmark.step;
    else if (this.steps >= 1.5 * landmark.step)
      this.#landmark = { step: this.steps, energy: energy.slice() };
  }

  /** The first step after `from` and up to `last` that passes the test; or NaN. */
  #find(from: number, last: number, test: SyncTest = 'isSync'): number {
    for (let step = from + 1; step <= last; step++) if (this.#outcomeOf(step)[test]) return step;
    return NaN;
  }

  #total(from: number, last: number, counts: Counting['counts'] = 'all'): number {
    if (Number.isNaN(last)) return NaN;
    let total = counts === 'from 1' ? 1 : 0;
    if (counts === 'zeros at the start too')
      total = this.grid.energy.filter((energy) => energy === 0).length;
    for (let step = counts === 'last step' ? last : from + 1; step <= last; step++) {
      const { flashes, firstWave } = this.#outcomeOf(step);
      total +=
        counts === 'first waves'
          ? firstWave
          : counts === 'later waves'
            ? flashes - firstWave
            : flashes;
    }
    return total;
  }

  #partOne({ part1Steps, part1Start, stopsAtSync, counts, cap }: Counting): number {
    const start = part1Start === 'input' ? 0 : this.#find(0, MOST_STEPS);
    if (typeof part1Steps !== 'number') {
      const past = { 'to the sync': 0, 'to before the sync': -1, 'to after the sync': 1 }[
        part1Steps
      ];
      const sync = this.#find(0, cap?.steps ?? MOST_STEPS);
      return this.#total(0, cap && Number.isNaN(sync) ? cap.steps : sync + past, counts);
    }
    const sync = stopsAtSync === 'no' ? NaN : this.#find(start, start + part1Steps);
    if (stopsAtSync === 'before printing' && !Number.isNaN(sync)) return NaN;
    const last = Number.isNaN(sync)
      ? start + part1Steps
      : sync - Number(stopsAtSync === 'before counting');
    return this.#total(start, last, counts);
  }

  #partTwo({ firstStep, part2Start, cap, atSync }: Counting, mostSteps: number): number {
    const skipped = part2Start === 'input' ? 0 : PART_1_STEPS;
    const counted = part2Start === 'after part 1, counting on' ? skipped : 0;
    const last = skipped + (cap?.steps ?? (atSync === 'flashes so far' ? MOST_STEPS : mostSteps));
    const first = this.#find(skipped, last, SYNC_TESTS[atSync]);
    const sync = atSync === 'second sync' ? this.#find(first, last) : first;
    if (atSync === 'flashes so far') return this.#total(skipped, sync);
    return Number.isNaN(sync) ? (cap?.prints ?? NaN) : sync - skipped + counted + firstStep - 1;
  }
}
