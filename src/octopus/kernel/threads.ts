// How threads share a step. The calling thread leads: it opens a phase, and each thread claims
// sections of the grid until none is left. The leader waits only for sections that a worker has
// claimed, so workers may start late or never, and it can wait without blocking.
import type { Grid } from '../../input/grid.js';
import type { Rules } from '../rules.js';
import { SHARED_TILED_KERNEL, TILED_KERNEL } from './binaries.generated.js';
import { kernelFor } from './binaries.js';
import type { Layout } from './layout.js';

interface TiledKernel {
  configure(...layout: number[]): void;
  markAll(firstBand: number, endBand: number): void;
  settle(plane: number, firstBand: number, endBand: number): void;
  finishStep(plane: number, nextPlane: number, firstBand: number, endBand: number): number;
}

/** All that a thread needs to work on a grid. It can be posted to a worker. */
export interface SharedGrid {
  readonly memory: WebAssembly.Memory;
  readonly layout: Layout;
  readonly rules: Rules;
  readonly threads: number;
  /** Which of those threads this is; 0 for the leader. */
  readonly index: number;
}

/** Worker threads that a host offers. The engine starts none itself. */
export interface ThreadPool {
  /** How many threads may work on a grid, the caller's own among them. */
  readonly threads: number;
  /** Has a worker call `workOn`. If that worker dies, the host stops the job. */
  startWorker(grid: SharedGrid): void;
}

/** What a worker runs. When the leader no longer needs it, it returns how many sections it took. */
export function workOn(grid: SharedGrid): number {
  return new GridThread(grid).follow();
}

const CELLS_FOR_EACH_THREAD = 2 ** 17;

/** How many threads pay for themselves on this grid. */
export function threadsWorthUsing(grid: Grid, cores: number): number {
  return Math.max(1, Math.min(cores, Math.floor(grid.energy.length / CELLS_FOR_EACH_THREAD)));
}

export const MOST_THREADS = 64;
export const SETTLE = 0;
export const FINISH = 1;

// The control words, by index. They lie a cache line apart where threads would fight over one.
const PHASE = 16;
const TASK = 17;
const PLANE = 18;
const OVER = 19;
const SECTIONS_DONE = 32;
const FLASHES = 33;
const claimOf = (section: number): number => 48 + section * 16;

/** Phases follow each other within microseconds, too soon to be worth sleeping. */
const SPINS = 30_000;

/** One thread's part in stepping a grid. */
export class GridThread {
  readonly kernel: TiledKernel;
  readonly #layout: Layout;
  readonly #control: Int32Array;
  readonly #sections: number;
  readonly #firstSection: number;

  constructor({ memory, layout, rules, threads, index }: SharedGrid) {
    const { width, height, bandRows, levelsAt, bandsAt, bandBytes } = layout;
    this.kernel = kernelFor(threads > 1 ? SHARED_TILED_KERNEL : TILED_KERNEL, rules, memory);
    this.kernel.configure(width, height, bandRows, levelsAt, bandsAt, bandBytes);
    this.#layout = layout;
    this.#sections = Math.min(layout.bands, threads * 2);
    this.#control = new Int32Array(memory.buffer, 0, claimOf(this.#sections));
    // Each thread starts at its own sections, which are still in its cache.
    this.#firstSection = Math.floor((index * this.#sections) / threads);
  }

  /** Returns how many sections it took. */
  #work(phase: number): number {
    const control = this.#control;
    const sections = this.#sections;
    const { bands, planes } = this.#layout;
    let taken = 0;
    for (let tried = 0; tried < sections; tried++) {
      const section = (this.#firstSection + tried) % sections;
      const last = (phase - 1) | 0;
      if (Atomics.compareExchange(control, claimOf(section), last, phase) !== last) continue;
      const first = Math.floor((section * bands) / sections);
      const end = Math.floor(((section + 1) * bands) / sections);
      const plane = control[PLANE];
      if (control[TASK] === SETTLE) {
        this.kernel.settle(planes[plane], first, end);
      } else {
        const flashes = this.kernel.finishStep(planes[plane], planes[1 - plane], first, end);
        Atomics.add(control, FLASHES, flashes);
      }
      Atomics.add(control, SECTIONS_DONE, 1);
      taken++;
    }
    return taken;
  }

  /** Leads one phase, and yields while a worker is slow. Returns the flashes that it counted. */
  *lead(task: typeof SETTLE | typeof FINISH, plane: number): Generator<void, number, void> {
    const control = this.#control;
    control[TASK] = task;
    control[PLANE] = plane;
    control[SECTIONS_DONE] = 0;
    control[FLASHES] = 0;
    const phase = (Atomics.add(control, PHASE, 1) + 1) | 0;
    Atomics.notify(control, PHASE);
    this.#work(phase);
    for (let spins = 1; Atomics.load(control, SECTIONS_DONE) < this.#sections; spins++) {
      if (spins % SPINS === 0) yield;
    }
    return control[FLASHES];
  }

  /** Works on every phase until the leader stops the workers. */
  follow(): number {
    const control = this.#control;
    let taken = 0;
    while (!Atomics.load(control, OVER)) {
      const phase = Atomics.load(control, PHASE);
      taken += this.#work(phase);
      let spins = 0;
      while (spins < SPINS && Atomics.load(control, PHASE) === phase) spins++;
      if (!Atomics.load(control, OVER)) Atomics.wait(control, PHASE, phase, 1000);
    }
    return taken;
  }

  stopWorkers(): void {
    Atomics.store(this.#control, OVER, 1);
    Atomics.notify(this.#control, PHASE);
  }
}
