// Holds a machine's dense cells in WebAssembly memory, and runs compiled code on them.
import type { Interpreter } from '../interpreter.js';
import { allocatePlain, type Memory } from '../memory.js';
import type { Assumptions } from './assumptions.js';
import type { Compiled } from './compile.js';
import {
  BASE_AT,
  BASE_LIMIT,
  CELLS_AT,
  CODE_CELLS,
  ENTRIES_AT,
  GUARDS_AT,
  POINTER_AT,
} from './layout.js';

type Run = (pointer: number, fuel: number, denseCells: number, base: number) => number;

const PAGE_BYTES = 65_536;
const pagesFor = (cells: number): number => Math.ceil((CELLS_AT + cells * 8) / PAGE_BYTES);

export class CompiledCode {
  /** False once the system has refused more memory, and the cells have moved out again. */
  isUsable = true;
  readonly #linear: WebAssembly.Memory;
  #view: DataView;
  #loaded: { run: Run; compiled: Compiled; assumptions: Assumptions } | undefined;

  /** Throws where WebAssembly or its memory is refused, and leaves `memory` as it was. */
  constructor(memory: Memory) {
    const linear = new WebAssembly.Memory({ initial: pagesFor(memory.denseCells) });
    const cellsIn = (cells: number): Int32Array =>
      new Int32Array(linear.buffer, CELLS_AT, 2 * cells);
    this.#linear = linear;
    this.#view = new DataView(linear.buffer);
    cellsIn(memory.denseCells).set(memory.words);
    memory.words = cellsIn(memory.denseCells);
    memory.allocate = (cells, old) => {
      try {
        linear.grow(pagesFor(cells) - linear.buffer.byteLength / PAGE_BYTES);
        this.#view = new DataView(linear.buffer);
        return cellsIn(cells);
      } catch {
        this.isUsable = false;
        this.unload();
        memory.allocate = allocatePlain;
        return allocatePlain(cells, old);
      }
    };
  }

  get assumptions(): Assumptions | undefined {
    return this.#loaded?.assumptions;
  }

  load(compiled: Compiled, assumptions: Assumptions): void {
    const module = new WebAssembly.Module(compiled.bytes);
    const { exports } = new WebAssembly.Instance(module, { env: { memory: this.#linear } });
    this.unload();
    this.#loaded = { run: exports.run as Run, compiled, assumptions };
    this.#writeTables(1);
  }

  unload(): void {
    this.#writeTables(0);
    this.#loaded = undefined;
  }

  #writeTables(present: 0 | 1): void {
    if (!this.#loaded) return;
    const { compiled, assumptions } = this.#loaded;
    compiled.heads.forEach((head, index) => {
      this.#view.setUint16(ENTRIES_AT + 2 * head, present * (index + 1), true);
    });
    for (const address of assumptions.baked.keys()) {
      if (address < CODE_CELLS) this.#view.setUint8(GUARDS_AT + address, present);
    }
  }

  /** Takes at most `steps` steps, if a region starts where the machine is. Returns how many. */
  run(machine: Interpreter, steps: number): number {
    const { pointer, base } = machine;
    const view = this.#view;
    const loaded = this.#loaded;
    if (!loaded || pointer >= CODE_CELLS || view.getUint16(ENTRIES_AT + 2 * pointer) === 0)
      return 0;
    const fuel = Math.floor(steps) - loaded.compiled.reserve;
    if (fuel < 0 || typeof base !== 'number' || Math.abs(base) > BASE_LIMIT) return 0;

    const taken = fuel - loaded.run(pointer, fuel, machine.memory.denseCells, base);
    machine.steps += taken;
    machine.pointer = view.getInt32(POINTER_AT, true);
    machine.base = view.getFloat64(BASE_AT, true);
    return taken;
  }
}
