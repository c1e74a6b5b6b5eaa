// How threads share a step. The leader opens a phase, and each thread claims sections of the grid
// until none is left. The leader waits only for sections that a helper has claimed, so helpers may
// start late or never, and it can wait without blocking.
import { SHARED_TILED_KERNEL, TILED_KERNEL } from './binaries.generated.js';
import { instantiate } from './instantiate.js';
import type { Layout } from './layout.js';

interface TiledKernel {
  configure(...layout: number[]): void;
  markAll(firstBand: number, endBand: number): void;
  settle(plane: number, firstBand: number, endBand: number): void;
  finishStep(plane: number, nextPlane: number, firstBand: number, endBand: number): number;
}

/** All that a thread needs to work on a grid. It can be posted to a worker. */
export interface Assignment {
  readonly memory: WebAssembly.Memory;
  readonly layout: Layout;
  readonly threads: number;
  /** 0 for the leader. */
  readonly seat: number;
}

export const MOST_THREADS = 64;
export const SETTLE = 0;
export const FINISH = 1;

// Indexes of 32-bit words, a cache line apart where threads would fight over one.
const PHASE = 16;
const TASK = 17;
const PLANE = 18;
const OVER = 19;
const SECTIONS_DONE = 32;
const FLASHES = 33;
const claimOf = (section: number): number => 48 + section * 16;

/** Phases follow each other within microseconds, too soon to be worth sleeping. */
const SPINS = 30_000;

export class Shift {
  readonly kernel: TiledKernel;
  readonly #layout: Layout;
  readonly #board: Int32Array;
  readonly #sections: number;
  readonly #firstSection: number;

  constructor({ memory, layout, threads, seat }: Assignment) {
    const { strips, tileRows, bandRows, levelsAt, bandsAt, bandBytes } = layout;
    this.kernel = instantiate(threads > 1 ? SHARED_TILED_KERNEL : TILED_KERNEL, memory);
    this.kernel.configure(strips, tileRows, bandRows, levelsAt, bandsAt, bandBytes);
    this.#layout = layout;
    this.#sections = Math.min(layout.bands, threads * 2);
    this.#board = new Int32Array(memory.buffer, 0, claimOf(this.#sections));
    // Each thread starts at its own sections, which are still in its cache.
    this.#firstSection = Math.floor((seat * this.#sections) / threads);
  }

  #work(phase: number): void {
    const board = this.#board;
    const sections = this.#sections;
    const { bands, planes } = this.#layout;
    for (let turn = 0; turn < sections; turn++) {
      const section = (this.#firstSection + turn) % sections;
      const last = (phase - 1) | 0;
      if (Atomics.compareExchange(board, claimOf(section), last, phase) !== last) continue;
      const first = Math.floor((section * bands) / sections);
      const end = Math.floor(((section + 1) * bands) / sections);
      const plane = board[PLANE];
      if (board[TASK] === SETTLE) {
        this.kernel.settle(planes[plane], first, end);
      } else {
        const flashes = this.kernel.finishStep(planes[plane], planes[1 - plane], first, end);
        Atomics.add(board, FLASHES, flashes);
      }
      Atomics.add(board, SECTIONS_DONE, 1);
    }
  }

  /** Leads one phase, and yields while a helper is slow. Returns the flashes that it counted. */
  *lead(task: typeof SETTLE | typeof FINISH, plane: number): Generator<void, number, void> {
    const board = this.#board;
    board[TASK] = task;
    board[PLANE] = plane;
    board[SECTIONS_DONE] = board[FLASHES] = 0;
    const phase = (Atomics.add(board, PHASE, 1) + 1) | 0;
    Atomics.notify(board, PHASE);
    this.#work(phase);
    for (let spins = 1; Atomics.load(board, SECTIONS_DONE) < this.#sections; spins++) {
      if (spins % SPINS === 0) yield;
    }
    return board[FLASHES];
  }

  /** Works on every phase until the leader dismisses the helpers. */
  help(): void {
    const board = this.#board;
    for (let phase = Atomics.load(board, PHASE); !Atomics.load(board, OVER);) {
      this.#work(phase);
      for (let spins = 0; spins < SPINS && Atomics.load(board, PHASE) === phase;) spins++;
      if (!Atomics.load(board, OVER)) Atomics.wait(board, PHASE, phase, 1000);
      phase = Atomics.load(board, PHASE);
    }
  }

  dismiss(): void {
    Atomics.store(this.#board, OVER, 1);
    Atomics.notify(this.#board, PHASE);
  }
}
