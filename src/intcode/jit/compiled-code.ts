import { unlessRefused } from '../../base/webassembly.js';
import type { Marks } from '../kernel/arena.js';
import type { Memory } from '../machine/memory.js';
import type { Assumptions } from './assumptions.js';
import type { Compiled } from './compile.js';
import type { Profile } from './profile.js';

/** One compilation, which any machine of the program can run while its assumptions hold. */
export class CompiledCode {
  /** The interpreter stops where a region starts, and leaves the baked cells alone. */
  readonly marks: Marks;
  readonly size: number;
  readonly #cellsNeeded: number;

  /** Undefined if the system has no room for the code. */
  static from(compiled: Compiled, assumptions: Assumptions): CompiledCode | undefined {
    const module = unlessRefused(() => new WebAssembly.Module(compiled.bytes));
    return module && new CompiledCode(module, assumptions, compiled);
  }

  private constructor(
    readonly module: WebAssembly.Module,
    readonly assumptions: Assumptions,
    { heads, reserve, cellsNeeded }: Compiled,
  ) {
    this.marks = { stops: heads, writes: [...assumptions.baked.keys()] };
    this.size = reserve;
    this.#cellsNeeded = cellsNeeded;
  }

  suits(memory: Memory, profile: Profile): boolean {
    return memory.dense.length >= this.#cellsNeeded && this.assumptions.holdIn(memory, profile);
  }
}
