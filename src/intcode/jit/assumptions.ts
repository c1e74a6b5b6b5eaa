import type { Value } from '../../base/value.js';
import { needsBox } from '../machine/cell.js';
import { instructionOf } from '../machine/instructions.js';
import type { Memory } from '../machine/memory.js';
import { CODE_CELLS } from './abi.js';
import type { Profile } from './profile.js';

/** What one piece of compiled code takes for granted about memory. A write can break it. */
export class Assumptions {
  /** Cells of instructions that the program has not been seen to write. They become constants. */
  readonly baked = new Map<number, Value>();
  /** Every baked cell lies below this address, so an access above it needs no further check. */
  readonly fence: number;
  readonly #boxed: ReadonlySet<number>;
  readonly boxesAboveFence: boolean;
  readonly anyBoxes: boolean;

  constructor(memory: Memory, profile: Profile) {
    const bake = (address: number): void => {
      const value = memory.read(address);
      if (address < memory.denseCells && !profile.written[address] && !needsBox(value)) {
        this.baked.set(address, value);
      }
    };
    for (const [address, { words }] of profile.sites) {
      for (const word of words) {
        const size = instructionOf(word)?.size ?? 0;
        for (let offset = 0; offset < size; offset++) bake(address + offset);
      }
    }
    // The first write to the cell past the program has to be seen, since it stops being a halt.
    if (!memory.endWritten) this.baked.set(memory.programCells, 0);

    let fence = 0;
    for (const address of this.baked.keys()) fence = Math.max(fence, address + 1);
    // Fencing in the program's own large constants keeps the stack above them free of checks.
    if (profile.highestBox < Math.min(memory.programCells, CODE_CELLS)) {
      fence = Math.max(fence, profile.highestBox + 1);
    }
    this.fence = fence;
    this.#boxed = new Set(profile.boxed);
    this.boxesAboveFence = profile.highestBox >= Math.min(fence, CODE_CELLS);
    this.anyBoxes = profile.highestBox >= 0;
  }

  mayBeBoxed(address: number): boolean {
    const isListed = address < this.fence && address < CODE_CELLS;
    return isListed ? this.#boxed.has(address) : this.boxesAboveFence;
  }

  isBrokenBy(address: number, value: Value): boolean {
    if (needsBox(value) && !this.mayBeBoxed(address)) return true;
    return address < this.fence && this.baked.has(address);
  }
}
