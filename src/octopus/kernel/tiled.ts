import { allocateMemory } from '../../base/webassembly.js';
import type { Grid } from '../grid.js';
import type { Rules } from '../rules.js';
import type { Stepper } from '../stepper.js';
import { layOut, pack, unpack, type Layout } from './layout.js';
import {
  FINISH,
  GridThread,
  MOST_THREADS,
  SETTLE,
  type SharedGrid,
  type ThreadPool,
} from './threads.js';

const TILE_COST = 220;

/** Drives assemblyscript/tiled.ts. */
export class TiledStepper implements Stepper {
  readonly rules: Rules;
  readonly stepCost: number;
  readonly #width: number;
  readonly #height: number;
  readonly #layout: Layout;
  readonly #words: Uint16Array;
  readonly #thread: GridThread;
  readonly #threads: number;
  #plane = 0;

  /** Undefined if there is no memory for the grid. Without shared memory, it takes one thread. */
  static for(grid: Grid, rules: Rules, pool?: ThreadPool): TiledStepper | undefined {
    const layout = layOut(grid.width, grid.height);
    const wanted = Math.min(pool?.threads ?? 1, layout.bands, MOST_THREADS);
    const shared = wanted > 1 ? allocateMemory(layout.bytes, 'shared') : undefined;
    const memory = shared ?? allocateMemory(layout.bytes);
    if (!memory) return undefined;
    const threads = shared ? wanted : 1;
    for (let index = 1; index < threads; index++)
      pool?.startWorker({ memory, layout, rules, threads, index });
    return new TiledStepper(grid, { memory, layout, rules, threads, index: 0 });
  }

  private constructor(grid: Grid, shared: SharedGrid) {
    const { memory, layout, threads } = shared;
    this.rules = shared.rules;
    this.stepCost = 200 + TILE_COST * layout.strips * layout.tileRows;
    this.#width = grid.width;
    this.#height = grid.height;
    this.#layout = layout;
    this.#threads = threads;
    this.#words = new Uint16Array(memory.buffer);
    this.#thread = new GridThread(shared);
    this.load(grid);
  }

  load(grid: Grid): void {
    pack(grid, this.#layout, this.#words);
    this.#thread.kernel.markAll(0, this.#layout.bands);
    this.#plane = 0;
  }

  grid(): Grid {
    const width = this.#width;
    const height = this.#height;
    const grid = { width, height, energy: new Uint8Array(width * height) };
    unpack(grid, this.#layout, this.#words);
    return grid;
  }

  *step(): Generator<void, number, void> {
    const thread = this.#thread;
    const { planes, bands } = this.#layout;
    const plane = this.#plane;
    this.#plane = 1 - plane;
    if (this.#threads > 1) yield* thread.lead(SETTLE, plane);
    // With workers, all that is left here is what crossed from one section into another.
    thread.kernel.settle(planes[plane], 0, bands);
    if (this.#threads > 1) return yield* thread.lead(FINISH, plane);
    return thread.kernel.finishStep(planes[plane], planes[1 - plane], 0, bands);
  }

  release(): void {
    if (this.#threads > 1) this.#thread.stopWorkers();
  }
}
