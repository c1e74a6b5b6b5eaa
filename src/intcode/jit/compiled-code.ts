// Holds a machine's dense cells in WebAssembly memory, and runs compiled code on them.
import { allocateMemory, instantiate, PAGE_BYTES, unlessRefused } from '../../base/webassembly.js';
import { allocatePlain, type Memory } from '../machine/memory.js';
import type { MachineState } from '../machine/state.js';
import {
  BASE_AT,
  BASE_LIMIT,
  CELLS_AT,
  CODE_CELLS,
  ENTRIES_AT,
  GUARDS_AT,
  POINTER_AT,
} from './abi.js';
import type { Assumptions } from './assumptions.js';
import type { Compiled } from './compile.js';

type Run = (pointer: number, fuel: number, denseCells: number, base: number) => number;

const pagesFor = (cells: number): number => Math.ceil((CELLS_AT + cells * 8) / PAGE_BYTES);

export class CompiledCode {
  /** False once the system has refused more memory, and the cells have moved out again. */
  #isUsable = true;
  readonly #linear: WebAssembly.Memory;
  #view: DataView;
  #loaded: { run: Run; compiled: Compiled; assumptions: Assumptions } | undefined;

  /** Undefined where WebAssembly or its memory is refused. */
  static for(memory: Memory): CompiledCode | undefined {
    const linear = allocateMemory(CELLS_AT + memory.denseCells * 8);
    return linear && new CompiledCode(memory, linear);
  }

  private constructor(memory: Memory, linear: WebAssembly.Memory) {
    const cellsIn = (cells: number): Int32Array =>
      new Int32Array(linear.buffer, CELLS_AT, 2 * cells);
    this.#linear = linear;
    this.#view = new DataView(linear.buffer);
    cellsIn(memory.denseCells).set(memory.words);
    memory.words = cellsIn(memory.denseCells);
    memory.allocate = (cells, old) => {
      const more = pagesFor(cells) - linear.buffer.byteLength / PAGE_BYTES;
      if (unlessRefused(() => linear.grow(more)) !== undefined) {
        this.#view = new DataView(linear.buffer);
        return cellsIn(cells);
      }
      this.#isUsable = false;
      this.unload();
      memory.allocate = allocatePlain;
      return allocatePlain(cells, old);
    };
  }

  get assumptions(): Assumptions | undefined {
    return this.#loaded?.assumptions;
  }

  /** False if there is no room for the code, or for the cells. */
  load(compiled: Compiled, assumptions: Assumptions): boolean {
    const module = unlessRefused(() => new WebAssembly.Module(compiled.bytes));
    if (!module || !this.#isUsable) return false;
    const { run } = instantiate<{ run: Run }>(module, this.#linear);
    this.unload();
    this.#loaded = { run, compiled, assumptions };
    this.#writeTables(1);
    return true;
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
  run(machine: MachineState, steps: number): number {
    const { pointer, base } = machine;
    const view = this.#view;
    const loaded = this.#loaded;
    if (!loaded || pointer >= CODE_CELLS || view.getUint16(ENTRIES_AT + 2 * pointer) === 0)
      return 0;
    const fuel = Math.floor(steps) - loaded.compiled.reserve;
    if (fuel < 0 || typeof base !== 'number' || Math.abs(base) > BASE_LIMIT) return 0;

    const taken = fuel - loaded.run(pointer, fuel, machine.memory.denseCells, base);
    machine.steps += taken;
    machine.fastSteps += taken;
    machine.pointer = view.getInt32(POINTER_AT, true);
    machine.base = view.getFloat64(BASE_AT, true);
    return taken;
  }
}
