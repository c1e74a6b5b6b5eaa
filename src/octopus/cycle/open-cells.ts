// Steps only the cells that are not proved yet, the open ones. The proved cells around them, the
// drivers, flash as their motifs say.
//
// That is the grid's true future for as long as each open cell beside a proved one, the border, keeps
// to its own motif. Where one does not, its neighbours are opened, and the step is taken again.
import type { FlashLog } from './flash-log.js';
import type { Motifs } from './motifs.js';
import type { Neighbourhoods } from './neighbourhoods.js';
import { energyFrom } from './pattern.js';

const FLASH = 10;
// A cell's role.
const PROVED = 0;
const DRIVER = 1;
const BORDER = 2;
const INNER = 3;

export class OpenCells {
  /** The first `count` of these are open. */
  readonly cells: Int32Array;
  count: number;
  /** For each open cell, the step after which its record starts. */
  readonly openedAt: Int32Array;
  /** The steps of single cells so far. */
  work = 0;
  readonly #roles: Uint8Array;
  readonly #waves: Int32Array;
  readonly #before: Uint8Array;
  readonly #queue: Int32Array;
  #drivers: number[] = [];
  #border: number[] = [];

  /** All cells start open. `energy` is theirs after step `now`, and is used up. */
  constructor(
    private readonly around: Neighbourhoods,
    private readonly motifs: Motifs,
    private readonly log: FlashLog,
    private readonly energy: Uint8Array,
    public now: number,
  ) {
    const count = around.cells;
    this.count = count;
    this.cells = new Int32Array(count);
    this.openedAt = new Int32Array(count);
    this.#waves = new Int32Array(count);
    this.#queue = new Int32Array(count);

    for (let cell = 0; cell < count; cell++) this.cells[cell] = cell;
    this.#roles = new Uint8Array(count).fill(INNER);
    this.#before = new Uint8Array(count);
  }

  /** Whether a proved cell rests on this one's motif. */
  isBound(cell: number): boolean {
    return this.#roles[cell] !== INNER;
  }

  /** Keeps only the first `count` of `cells` open. */
  keep(count: number): void {
    for (let at = count; at < this.count; at++) this.#roles[this.cells[at]] = PROVED;
    this.count = count;
    this.cells.subarray(0, count).sort();
    for (const cell of this.#drivers) if (this.#roles[cell] === DRIVER) this.#roles[cell] = PROVED;
    this.#drivers = [];
    this.#border = [];
    this.#assignRoles(0);
  }

  step(): void {
    for (let reach = 2; ; reach *= 2) {
      const flashes = this.#cascade(this.now + 1);
      const strays = this.#strays(this.now + 1);
      if (strays.length === 0) this.now++;
      for (let at = 0; at < flashes; at++) {
        const cell = this.#queue[at];
        if (strays.length === 0) this.log.add(cell, this.now, this.#waves[cell]);
        this.energy[cell] = 0;
        this.#waves[cell] = 0;
      }
      if (strays.length === 0) return;
      for (let at = 0; at < this.count; at++) this.energy[this.cells[at]] = this.#before[at];
      this.#openAround(strays, reach);
    }
  }

  /** Leaves the cells that flash in the queue, and counts them. */
  #cascade(step: number): number {
    const { cells, count, energy, around, motifs } = this;
    const roles = this.#roles;
    const queue = this.#queue;
    const waves = this.#waves;
    const before = this.#before;
    let tail = 0;
    for (let at = 0; at < count; at++) {
      const cell = cells[at];
      before[at] = energy[cell];
      if (++energy[cell] === FLASH) queue[tail++] = cell;
    }
    const driven: (number[] | undefined)[] = [];
    for (const cell of this.#drivers) {
      const wave = motifs.waveIn(cell, step);
      if (wave <= 0 || roles[cell] !== DRIVER) continue;
      driven[wave] ??= [];
      driven[wave].push(cell);
    }
    const flash = (cell: number): void => {
      for (let at = around.find(cell); at-- > 0;) {
        const neighbour = around.found[at];
        if (roles[neighbour] >= BORDER && ++energy[neighbour] === FLASH) queue[tail++] = neighbour;
      }
    };
    for (let wave = 1, head = 0; head < tail || wave < driven.length; wave++) {
      for (const end = tail; head < end; head++) {
        waves[queue[head]] = wave;
        flash(queue[head]);
      }
      driven[wave]?.forEach(flash);
    }
    this.work += count + this.#drivers.length + driven.length;
    return tail;
  }

  #strays(step: number): number[] {
    return this.#border.filter(
      (cell) =>
        this.#roles[cell] === BORDER && this.#waves[cell] !== this.motifs.waveIn(cell, step),
    );
  }

  #openAround(strays: readonly number[], reach: number): void {
    const { around, motifs, now } = this;
    const first = this.count;
    let ring = strays;
    for (let left = reach; left > 0 && ring.length > 0; left--) {
      const from = this.count;
      for (const cell of ring) {
        for (let at = around.find(cell); at-- > 0;) {
          const neighbour = around.found[at];
          if (this.#roles[neighbour] >= BORDER) continue;
          this.#roles[neighbour] = INNER;
          this.cells[this.count++] = neighbour;
        }
      }
      ring = [...this.cells.subarray(from, this.count)];
    }
    // Up to now these cells and their neighbours have all kept to their motifs.
    for (const cell of this.cells.subarray(first, this.count)) {
      this.energy[cell] = energyFrom((each) => motifs.historyAt(each, now), around, cell);
      this.openedAt[cell] = now;
      this.log.forget(cell);
    }
    this.#assignRoles(first);
    this.#drivers = this.#drivers.filter((cell) => this.#roles[cell] === DRIVER);
    this.#border = this.#border.filter((cell) => this.#findRole(cell) === BORDER);
  }

  #assignRoles(from: number): void {
    for (const cell of this.cells.subarray(from, this.count))
      if (this.#findRole(cell) === BORDER) this.#border.push(cell);
  }

  /** An open cell's role. Its proved neighbours become drivers. */
  #findRole(cell: number): number {
    const { around } = this;
    const roles = this.#roles;
    roles[cell] = INNER;
    for (let at = around.find(cell); at-- > 0;) {
      const neighbour = around.found[at];
      if (roles[neighbour] >= BORDER) continue;
      roles[cell] = BORDER;
      if (roles[neighbour] === PROVED) this.#drivers.push(neighbour);
      roles[neighbour] = DRIVER;
    }
    return roles[cell];
  }
}
