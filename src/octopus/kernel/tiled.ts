import type { Grid } from '../grid.js';
import type { Stepper } from '../stepper.js';
import { layOut, pack, unpack, type Layout } from './layout.js';
import { FINISH, MOST_THREADS, SETTLE, Shift, type Assignment } from './shift.js';

/** Worker threads that a host offers. The engine starts none itself. */
export interface Crew {
  /** How many threads may work on a grid, the caller's own among them. */
  readonly threads: number;
  /** Has a worker call `help` with the assignment. If that fails, the host stops the job. */
  assign(assignment: Assignment): void;
}

/** What a worker runs. It returns when the grid's leader no longer needs it. */
export function help(assignment: Assignment): void {
  new Shift(assignment).help();
}

const CELLS_FOR_EACH_THREAD = 2 ** 17;
const TILE_COST = 220;

/** How many threads pay for themselves on this grid. */
export function threadsWorthUsing(grid: Grid, cores: number): number {
  return Math.max(1, Math.min(cores, Math.floor(grid.energy.length / CELLS_FOR_EACH_THREAD)));
}

/** Drives assembly/tiled.ts. The constructor throws where WebAssembly or its memory is refused. */
export class TiledStepper implements Stepper {
  readonly stepCost: number;
  readonly #width: number;
  readonly #height: number;
  readonly #layout: Layout;
  readonly #words: Uint16Array;
  readonly #shift: Shift;
  readonly #threads: number;
  #plane = 0;

  constructor(grid: Grid, crew?: Crew) {
    const layout = layOut(grid.width, grid.height);
    const threads = Math.min(crew?.threads ?? 1, layout.bands, MOST_THREADS);
    const pages = Math.ceil(layout.bytes / 65_536);
    const memory = new WebAssembly.Memory({ initial: pages, maximum: pages, shared: threads > 1 });
    this.stepCost = 200 + TILE_COST * layout.strips * layout.tileRows;
    this.#width = grid.width;
    this.#height = grid.height;
    this.#layout = layout;
    this.#threads = threads;
    this.#words = new Uint16Array(memory.buffer);
    this.#shift = new Shift({ memory, layout, threads, seat: 0 });
    for (let seat = 1; seat < threads; seat++) crew?.assign({ memory, layout, threads, seat });
    this.load(grid);
  }

  load(grid: Grid): void {
    pack(grid, this.#layout, this.#words);
    this.#shift.kernel.markAll(0, this.#layout.bands);
    this.#plane = 0;
  }

  grid(): Grid {
    const [width, height] = [this.#width, this.#height];
    const grid = { width, height, energy: new Uint8Array(width * height) };
    unpack(grid, this.#layout, this.#words);
    return grid;
  }

  *step(): Generator<void, number, void> {
    const shift = this.#shift;
    const { planes, bands } = this.#layout;
    const plane = this.#plane;
    this.#plane = 1 - plane;
    if (this.#threads > 1) yield* shift.lead(SETTLE, plane);
    // With helpers, all that is left here is what crossed from one section into another.
    shift.kernel.settle(planes[plane], 0, bands);
    if (this.#threads > 1) return yield* shift.lead(FINISH, plane);
    return shift.kernel.finishStep(planes[plane], planes[1 - plane], 0, bands);
  }

  release(): void {
    if (this.#threads > 1) this.#shift.dismiss();
  }
}
