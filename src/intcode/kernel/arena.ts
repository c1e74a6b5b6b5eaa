import {
  allocateMemory,
  embeddedModule,
  instantiate,
  PAGE_BYTES,
  unlessRefused,
} from '../../base/webassembly.js';
import { encode, WORD_RANGE } from '../machine/instructions.js';
import type { Plan } from '../machine/plan.js';
import {
  CASES_AT,
  ENTRIES_AT,
  MARKED_CELLS,
  MARKS_AT,
  SLOTS_AT,
  STOP_MARK,
  WRITE_MARK,
  type Exit,
  type Variant,
} from './abi.js';
import { CASE_WORDS, INTERPRETERS } from './binaries.generated.js';

/** Runs on the machine in the registers. */
export type Run = () => Exit;

/** Addresses at which the `marked` interpreter stops, and those that it does not write to. */
export interface Marks {
  readonly stops: readonly number[];
  readonly writes: readonly number[];
}

const NO_MARKS: Marks = { stops: [], writes: [] };

/** One WebAssembly memory, laid out as in abi.ts, and the code that runs on it. */
export class Arena {
  /** All of the memory. */
  words!: Int32Array;
  #bytes!: Uint8Array;
  #marks = NO_MARKS;
  #interpret: Run | undefined;
  #views = new Map<number, Int32Array>();
  readonly #memory: WebAssembly.Memory;
  readonly #instances = new WeakMap<WebAssembly.Module, Run>();

  /** Undefined if the system refuses the memory. */
  static create(slotBytes: number): Arena | undefined {
    const memory = allocateMemory(SLOTS_AT + slotBytes);
    return memory && new Arena(memory);
  }

  private constructor(memory: WebAssembly.Memory) {
    this.#memory = memory;
    this.#makeViews();
    for (const [index, word] of CASE_WORDS.entries()) this.#bytes[CASES_AT + word] = index + 1;
  }

  /** The plain interpreter. */
  get interpret(): Run {
    this.#interpret ??= this.interpreter('plain');
    return this.#interpret;
  }

  /** Slots come back at the same places, and making a view takes longer than finding one. */
  view(at: number, words: number): Int32Array {
    let view = this.#views.get(at);
    if (view?.length !== words) {
      view = new Int32Array(this.words.buffer, at, words);
      this.#views.set(at, view);
    }
    return view;
  }

  growTo(bytes: number): boolean {
    const pages = Math.ceil((bytes - this.#memory.buffer.byteLength) / PAGE_BYTES);
    if (unlessRefused(() => this.#memory.grow(pages)) === undefined) return false;
    this.#makeViews();
    return true;
  }

  /** The `run` of a module, on this memory. */
  instanceOf(module: WebAssembly.Module): Run {
    let run = this.#instances.get(module);
    if (!run) {
      run = instantiate<{ run: Run }>(module, this.#memory).run;
      this.#instances.set(module, run);
    }
    return run;
  }

  interpreter(variant: Variant): Run {
    return this.instanceOf(embeddedModule(INTERPRETERS[variant]));
  }

  /** A word with surplus mode digits gets its case when it is first met. */
  learnWord({ word, instruction: { operation, modes } }: Plan): void {
    if (typeof word !== 'number' || word >= WORD_RANGE) return;
    this.#bytes[CASES_AT + word] = this.#bytes[CASES_AT + encode(operation, modes)];
  }

  /** Replaces the marks, and numbers their stops from 1 in the entries. Tells if that took work. */
  setMarks(marks: Marks): boolean {
    if (marks === this.#marks) return false;
    this.#writeMarks(this.#marks, false);
    this.#writeMarks(marks, true);
    this.#marks = marks;
    return true;
  }

  #writeMarks({ stops, writes }: Marks, present: boolean): void {
    const entries = new Uint16Array(this.words.buffer, ENTRIES_AT, MARKED_CELLS);
    const put = (address: number, mark: number): void => {
      const at = MARKS_AT + (address % MARKED_CELLS);
      this.#bytes[at] = present ? this.#bytes[at] | mark : 0;
    };
    for (const address of writes) put(address, WRITE_MARK);
    stops.forEach((address, index) => {
      put(address, STOP_MARK);
      entries[address % MARKED_CELLS] = present ? index + 1 : 0;
    });
  }

  #makeViews(): void {
    const { buffer } = this.#memory;
    this.#views.clear();
    this.words = new Int32Array(buffer);
    this.#bytes = new Uint8Array(buffer, 0, SLOTS_AT);
  }
}
