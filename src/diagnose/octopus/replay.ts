import type { Grid } from '../../octopus/grid.js';
import { PART_1_STEPS } from '../../octopus/outcomes.js';
import type { Part } from '../mistake.js';
import { CASCADES, type Cave } from './cascades.js';
import type { Counting, Stepping } from './solver-model.js';

function neighbourAt(
  { width, height }: Grid,
  x: number,
  y: number,
  edges: Stepping['edges'],
): number {
  if (edges === 'flat') return y * width + x < width * height ? y * width + x : -1;
  if (edges === 'all wrap') [x, y] = [x % width, y % height];
  if (edges === 'all wrap' || edges === 'negative wraps')
    [x, y] = [x < 0 ? x + width : x, y < 0 ? y + height : y];
  const first = edges === 'first skipped' ? 1 : 0;
  const margin = edges === 'last skipped' ? 1 : 0;
  return x >= first && y >= first && x < width - margin && y < height - margin ? y * width + x : -1;
}

/** A grid as a mistaken solver steps it. Steps are taken when they are first asked about. */
export class Replay {
  readonly #cave: Cave;
  readonly #step: (cave: Cave) => number;
  /** The flashes counted in each step. NaN means that the solver has run away. */
  readonly #flashes = [0];
  readonly #syncs = new Set<number>();
  /** Most mistaken grids soon repeat, which Brent's method notices, and need no more steps. */
  #landmark = { step: 0, energy: new Int32Array() };
  #period = 0;

  constructor(grid: Grid, { flashesAt, offsets, edges, cascade }: Stepping) {
    const neighbours = Array.from(grid.energy, (_, cell) => {
      const [x, y] = [cell % grid.width, Math.floor(cell / grid.width)];
      return offsets
        .map(([dx, dy]) => neighbourAt(grid, x + dx, y + dy, edges))
        .filter((at) => at >= 0);
    });
    this.#cave = { energy: Int32Array.from(grid.energy), neighbours, flashesAt };
    this.#step = CASCADES[cascade];
  }

  get steps(): number {
    return this.#flashes.length - 1;
  }

  /** The energies after `step` steps, which must not be fewer than were asked for before. */
  energyAfter(step: number): Int32Array {
    const { energy } = this.#cave;
    while (this.steps < step) {
      const flashes = Number.isNaN(this.#flashes.at(-1)) ? NaN : this.#step(this.#cave);
      this.#flashes.push(flashes);
      // Some solvers count the flashes, and some look for a grid of zeros.
      if (flashes === energy.length || energy.every((level) => level === 0))
        this.#syncs.add(this.steps);
    }
    return energy;
  }

  #syncsAt(step: number): boolean {
    while (this.steps < step && this.#period === 0)
      this.#watchForRepeat(this.energyAfter(this.steps + 1));
    const periodsAhead = Math.ceil(Math.max(0, step - this.steps) / (this.#period || 1));
    return this.#syncs.has(step - periodsAhead * this.#period);
  }

  #watchForRepeat(energy: Int32Array): void {
    const landmark = this.#landmark;
    if (energy.every((level, cell) => level === landmark.energy[cell])) {
      this.#period = this.steps - landmark.step;
    } else if (this.steps >= 1.5 * landmark.step) {
      this.#landmark = { step: this.steps, energy: energy.slice() };
    }
  }

  #partOne({ part1Steps, stopsAtSync }: Counting): number {
    let flashes = 0;
    this.energyAfter(part1Steps);
    for (let step = 1; step <= part1Steps; step++) {
      const stops = this.#syncsAt(step) && stopsAtSync !== 'no';
      if (!stops || stopsAtSync === 'after counting') flashes += this.#flashes[step];
      if (stops) break;
    }
    return flashes;
  }

  #partTwo({ firstStep, part2Start, cap }: Counting, mostSteps: number): number {
    const skipped = part2Start === 'input' ? 0 : PART_1_STEPS;
    const counted = part2Start === 'after part 1, counting on' ? skipped : 0;
    if (cap && cap.prints > mostSteps) return NaN;
    for (let step = 1; step <= (cap?.steps ?? mostSteps); step++) {
      if (this.#syncsAt(skipped + step)) return counted + step + firstStep - 1;
    }
    return cap?.prints ?? NaN;
  }

  /** What the solver prints; null if it has run away, or finds no sync in `mostSteps` steps. */
  answer(part: Part, counting: Counting, mostSteps: number): bigint | null {
    const answer = part === 1 ? this.#partOne(counting) : this.#partTwo(counting, mostSteps);
    return Number.isNaN(answer) ? null : BigInt(answer);
  }
}
