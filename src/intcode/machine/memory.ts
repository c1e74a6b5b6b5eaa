// A machine's memory: one dense run of cells from address 0, and small pages for far addresses.
import type { Value } from '../../base/value.js';
import { bytesIn } from './arithmetic.js';
import { loadCell, needsBox, storeCell } from './cell.js';

const MAX_BYTES = 2 ** 30;
const PAGE_CELLS = 256;
/** A page and a box each cost more than their contents. */
const PAGE_BYTES = PAGE_CELLS * 8 + 256;
const BOX_BYTES = 96;
/** Pages below this address join the dense run once they have been written often. */
const NEAR = 2 ** 26;
const OFTEN = 4096;

export const MEMORY_FULL = 'memory in use passed the limit of 1 GiB';

/** A program, or a cell that the user sets, does not fit. A running program gets a stop instead. */
export class MemoryFullError extends RangeError {
  constructor() {
    super(MEMORY_FULL);
  }
}

/** Gives room for `cells` cells that starts with the words of `old`. */
export type Allocate = (cells: number, old: Int32Array) => Int32Array;

export const allocatePlain: Allocate = (cells, old) => {
  const words = new Int32Array(2 * cells);
  words.set(old);
  return words;
};

/** Neighbouring cells. */
export interface Run {
  readonly start: number;
  readonly values: Value[];
}

export class Memory {
  /** The dense cells, two words each. */
  words: Int32Array;
  denseCells: number;
  programCells: number;
  /** Whether the cell just past the program has been written. Stepping onto it halts until then. */
  endWritten = false;
  /** Work on large values and new pages, in units of about one ordinary step. */
  effort = 0;
  /** The compiler's hooks. It moves the dense cells into WebAssembly, and watches all writes. */
  allocate = allocatePlain;
  onWrite: ((address: number, value: Value) => void) | undefined;

  #pages = new Map<number, Int32Array>();
  #boxes = new Map<number, { readonly value: bigint; readonly bytes: number }>();
  #boxBytes = 0;
  #nearWrites = 0;

  constructor(source: readonly Value[] | Memory) {
    if (source instanceof Memory) {
      this.words = source.words.slice();
      this.denseCells = source.denseCells;
      this.programCells = source.programCells;
      this.endWritten = source.endWritten;
      for (const [number, page] of source.#pages) this.#pages.set(number, page.slice());
      for (const [address, box] of source.#boxes) this.#boxes.set(address, box);
      this.#boxBytes = source.#boxBytes;
      this.#nearWrites = source.#nearWrites;
      return;
    }
    this.programCells = source.length;
    this.denseCells = (Math.floor(source.length / PAGE_CELLS) + 1) * PAGE_CELLS;
    this.words = new Int32Array(2 * this.denseCells);
    for (let address = 0; address < source.length; address++) this.write(address, source[address]);
  }

  get bytes(): number {
    return this.denseCells * 8 + this.#pages.size * PAGE_BYTES + this.#boxBytes;
  }

  // `read` and `tryWrite` handle only the commonest case themselves, so that V8 inlines them.
  read(address: number): Value {
    if (address < this.denseCells) {
      const low = this.words[2 * address];
      if (this.words[2 * address + 1] === low >> 31) return low;
    }
    return this.#readAny(address);
  }

  /** False if memory is full, and then nothing has changed. */
  tryWrite(address: number, value: Value): boolean {
    if (address < this.denseCells && typeof value === 'number' && (value | 0) === value) {
      this.words[2 * address] = value;
      this.words[2 * address + 1] = value >> 31;
    } else if (!this.#writeAny(address, value)) {
      return false;
    }
    if (address === this.programCells) this.endWritten = true;
    this.onWrite?.(address, value);
    return true;
  }

  write(address: number, value: Value): void {
    if (!this.tryWrite(address, value)) throw new MemoryFullError();
  }

  /** The addresses that hold a large value now. */
  boxedAddresses(): number[] {
    return [...this.#boxes.keys()].filter((address) => needsBox(this.read(address)));
  }

  /** The program's cells, and every later cell that is not 0. Short gaps do not end a run. */
  *runs(longestRun = Infinity): Generator<Run, void, void> {
    const stretches = [...this.#pages.keys()]
      .sort((a, b) => a - b)
      .map((number) => [number * PAGE_CELLS, PAGE_CELLS]);
    let run: Run = { start: 0, values: [] };
    for (const [first, cells] of [[0, this.denseCells], ...stretches]) {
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

  #readAny(address: number): Value {
    const value =
      address < this.denseCells ? loadCell(this.words, address) : this.#readFar(address);
    return value ?? this.#unbox(address);
  }

  #writeAny(address: number, value: Value): boolean {
    const box = needsBox(value) ? { value, bytes: BOX_BYTES + bytesIn(value) } : undefined;
    if (box && !this.#hasRoom(box.bytes)) return false;
    if (address < this.denseCells) storeCell(this.words, address, value);
    else if (!this.#writeFar(address, value)) return false;
    if (box) {
      this.effort += box.bytes - BOX_BYTES;
      this.#boxBytes += box.bytes - (this.#boxes.get(address)?.bytes ?? 0);
      this.#boxes.set(address, box);
    }
    return true;
  }

  #readFar(address: number): Value | undefined {
    const page = this.#pages.get(Math.floor(address / PAGE_CELLS));
    return page ? loadCell(page, address % PAGE_CELLS) : 0;
  }

  #unbox(address: number): bigint {
    const box = this.#boxes.get(address);
    if (!box) throw new Error(`cell ${address} has lost its value`);
    this.effort += box.bytes >> 3;
    return box.value;
  }

  #hasRoom(bytes: number): boolean {
    if (this.bytes + bytes <= MAX_BYTES) return true;
    // A small value overwrites only the marker, and leaves the box behind.
    for (const [address, box] of this.#boxes) {
      if (needsBox(this.read(address))) continue;
      this.#boxes.delete(address);
      this.#boxBytes -= box.bytes;
    }
    return this.bytes + bytes <= MAX_BYTES;
  }

  #writeFar(address: number, value: Value): boolean {
    const isNext = address < 2 * this.denseCells + 4096;
    const isBusy = address < NEAR && ++this.#nearWrites % OFTEN === 0;
    if ((isNext || isBusy) && this.#growTo(address)) {
      storeCell(this.words, address, value);
      return true;
    }

    const number = Math.floor(address / PAGE_CELLS);
    let page = this.#pages.get(number);
    if (!page) {
      if (!this.#hasRoom(PAGE_BYTES)) return false;
      this.#pages.set(number, (page = new Int32Array(2 * PAGE_CELLS)));
      this.effort += PAGE_CELLS / 2;
    }
    storeCell(page, address % PAGE_CELLS, value);
    return true;
  }

  #growTo(address: number): boolean {
    let cells = PAGE_CELLS;
    while (cells <= address) cells *= 2;
    if (cells * 8 > MAX_BYTES || !this.#hasRoom((cells - this.denseCells) * 8)) return false;
    this.words = this.allocate(cells, this.words);
    this.effort += cells >> 4;
    this.denseCells = cells;
    for (const [number, page] of this.#pages) {
      if (number * PAGE_CELLS >= cells) continue;
      this.words.set(page, 2 * number * PAGE_CELLS);
      this.#pages.delete(number);
    }
    return true;
  }
}
