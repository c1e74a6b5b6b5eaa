// A machine's memory: one dense run of cells from address 0, and small pages for far addresses.
import type { Value } from '../../base/value.js';
import { bytesIn } from './arithmetic.js';
import { loadCell, needsBox, storeCell } from './cell.js';
import { DenseCells } from './dense-cells.js';

const MAX_BYTES = 2 ** 30;
const PAGE_CELLS = 64;
/** A page and a box each cost more than their contents. */
const PAGE_BYTES = PAGE_CELLS * 8 + 256;
const BOX_BYTES = 96;
/** Pages below this address join the dense run once they have been written often. */
const NEAR = 2 ** 26;
const OFTEN = 4096;
/** A write this far past twice the dense run extends it at once. */
const NEXT_DOOR = 4096;
/** Room for a short stack, and for an engine to read past the last instruction. */
const SPARE_CELLS = 32;
/** Cells that are only read become dense up to here, which is 8 MiB. */
const MOST_CELLS_FOR_READING = 2 ** 20;
const CELLS_COPIED_IN_A_STEP = 16;

export const MEMORY_FULL = 'memory in use passed the limit of 1 GiB';

/** A program, or a cell that the user sets, does not fit. A running program gets a stop instead. */
export class MemoryFullError extends RangeError {
  constructor() {
    super(MEMORY_FULL);
  }
}

/** Neighbouring cells. */
export interface CellRun {
  readonly start: number;
  readonly values: Value[];
}

/** Stands for a program. All machines that started from it have the same one. */
export type Origin = object;

interface Box {
  readonly value: bigint;
  readonly bytes: number;
}

export class Memory {
  readonly origin: Origin;
  readonly programCells: number;
  readonly dense: DenseCells;
  /** Whether the cell just past the program has been written. Stepping onto it halts until then. */
  endWritten = false;
  /** Work on large values and new pages, in units of about one ordinary step. */
  effort = 0;
  /** Counts the writes that come through here, so that an engine can tell whether it missed any. */
  writes = 0;

  // Made when first needed, which for most machines is never.
  #pages: Map<number, Int32Array> | undefined;
  #boxes: Map<number, Box> | undefined;
  #boxBytes = 0;
  #nearWrites = 0;
  #farReads = 0;

  constructor(source: readonly Value[] | Memory) {
    if (source instanceof Memory) {
      this.origin = source.origin;
      this.programCells = source.programCells;
      this.dense = source.dense.clone();
      this.endWritten = source.endWritten;
      this.#pages =
        source.#pages && new Map([...source.#pages].map(([at, page]) => [at, page.slice()]));
      this.#boxes = source.#boxes && new Map(source.#boxes);
      this.#boxBytes = source.#boxBytes;
      this.#nearWrites = source.#nearWrites;
      return;
    }
    this.origin = {};
    this.programCells = source.length;
    const cells = Math.ceil((source.length + SPARE_CELLS) / PAGE_CELLS) * PAGE_CELLS;
    this.dense = DenseCells.zeros(cells);
    const { words } = this.dense;
    for (let address = 0; address < source.length; address++) {
      const value = source[address];
      if (typeof value === 'number') storeCell(words, address, value);
      else this.write(address, value);
    }
  }

  /** At least as many as there are large values. */
  get boxes(): number {
    return this.#boxes?.size ?? 0;
  }

  get bytes(): number {
    return this.dense.length * 8 + (this.#pages?.size ?? 0) * PAGE_BYTES + this.#boxBytes;
  }

  // `read` and `tryWrite` handle only the commonest case themselves, so that V8 inlines them.
  read(address: number): Value {
    if (address < this.dense.length) {
      const { words } = this.dense;
      const low = words[2 * address];
      if (words[2 * address + 1] === low >> 31) return low;
    }
    return this.#readAny(address);
  }

  /** False if memory is full, and then nothing has changed. */
  tryWrite(address: number, value: Value): boolean {
    if (address < this.dense.length && typeof value === 'number') {
      this.dense.store(address, value);
    } else if (!this.#writeAny(address, value)) {
      return false;
    }
    if (address === this.programCells) this.endWritten = true;
    this.writes++;
    return true;
  }

  write(address: number, value: Value): void {
    if (!this.tryWrite(address, value)) throw new MemoryFullError();
  }

  /** The addresses that hold a large value now. */
  boxedAddresses(): number[] {
    return this.#boxes ? [...this.#boxes.keys()].filter((address) => this.#isBoxed(address)) : [];
  }

  /** Hears of a read that a fast engine could not reach. Once those have cost as much as growing, it grows. */
  noteFarRead(address: number): void {
    if (address < this.dense.length || address >= MOST_CELLS_FOR_READING) return;
    if (++this.#farReads * CELLS_COPIED_IN_A_STEP >= address && this.#growTo(address))
      this.#farReads = 0;
  }

  /** The program's cells, and every later cell that is not 0. Short gaps do not end a run. */
  *runs(longestRun = Infinity): Generator<CellRun, void, void> {
    const stretches = [...(this.#pages?.keys() ?? [])]
      .sort((a, b) => a - b)
      .map((number) => [number * PAGE_CELLS, PAGE_CELLS]);
    let run: CellRun = { start: 0, values: [] };
    for (const [first, cells] of [[0, this.dense.length], ...stretches]) {
      for (let address = first; address - first < cells; address++) {
        const value = this.read(address);
        if (value === 0 && address >= this.programCells) continue;
        if (address - run.start - run.values.length > 16 || run.values.length >= longestRun) {
          yield run;
          run = { start: address, values: [] };
        }
        while (run.start + run.values.length < address) run.values.push(0);
        run.values.push(value);
      }
    }
    yield run;
  }

  /** Undefined for a boxed value. */
  #load(address: number): Value | undefined {
    if (address < this.dense.length) return loadCell(this.dense.words, address);
    const page = this.#pages?.get(Math.floor(address / PAGE_CELLS));
    return page ? loadCell(page, address % PAGE_CELLS) : 0;
  }

  #isBoxed(address: number): boolean {
    return this.#load(address) === undefined;
  }

  #readAny(address: number): Value {
    return this.#load(address) ?? this.#unbox(address);
  }

  #writeAny(address: number, value: Value): boolean {
    const box = needsBox(value) ? { value, bytes: BOX_BYTES + bytesIn(value) } : undefined;
    if (box && !this.#hasRoom(box.bytes)) return false;
    if (address < this.dense.length) storeCell(this.dense.writable(), address, value);
    else if (!this.#writeFar(address, value)) return false;
    if (box) {
      this.effort += box.bytes - BOX_BYTES;
      this.#boxes ??= new Map();
      this.#boxBytes += box.bytes - (this.#boxes.get(address)?.bytes ?? 0);
      this.#boxes.set(address, box);
    }
    return true;
  }

  #unbox(address: number): bigint {
    const box = this.#boxes?.get(address);
    if (!box) throw new Error(`cell ${address} has lost its value`);
    this.effort += box.bytes >> 3;
    return box.value;
  }

  #hasRoom(bytes: number): boolean {
    if (this.bytes + bytes <= MAX_BYTES) return true;
    // A small value overwrites only the marker, and leaves the box behind.
    for (const [address, box] of this.#boxes ?? []) {
      if (this.#isBoxed(address)) continue;
      this.#boxes?.delete(address);
      this.#boxBytes -= box.bytes;
    }
    return this.bytes + bytes <= MAX_BYTES;
  }

  #writeFar(address: number, value: Value): boolean {
    const isNext = address < 2 * this.dense.length + NEXT_DOOR;
    const isBusy = address < NEAR && ++this.#nearWrites % OFTEN === 0;
    if ((isNext || isBusy) && this.#growTo(address)) {
      storeCell(this.dense.writable(), address, value);
      return true;
    }

    const number = Math.floor(address / PAGE_CELLS);
    this.#pages ??= new Map();
    let page = this.#pages.get(number);
    if (!page) {
      if (!this.#hasRoom(PAGE_BYTES)) return false;
      page = new Int32Array(2 * PAGE_CELLS);
      this.#pages.set(number, page);
      this.effort += PAGE_CELLS / 2;
    }
    storeCell(page, address % PAGE_CELLS, value);
    return true;
  }

  #growTo(address: number): boolean {
    let cells = PAGE_CELLS;
    while (cells <= address) cells *= 2;
    if (cells * 8 > MAX_BYTES || !this.#hasRoom((cells - this.dense.length) * 8)) return false;
    this.dense.grow(cells);
    this.effort += cells >> 4;
    for (const [number, page] of this.#pages ?? []) {
      if (number * PAGE_CELLS >= cells) continue;
      this.dense.writable().set(page, 2 * number * PAGE_CELLS);
      this.#pages?.delete(number);
    }
    return true;
  }
}
