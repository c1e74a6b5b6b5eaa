// Where a jump or a call may lead when the program works its address out. These are guesses: the code
// throws if it is led anywhere else.
import type { Value } from '../../base/value.js';
import type { Analysis } from '../analysis/analyse.js';
import { IMMEDIATE, instructionOf } from '../machine/instructions.js';

const FURTHEST_LOOK = 40;

export class Targets {
  #mentioned: Set<number> | undefined;

  constructor(
    private readonly cells: readonly Value[],
    private readonly analysis: Analysis,
  ) {}

  /** Whether instructions run from an address to a jump or a halt. An unfilled pointer is 0, so that never counts. */
  isPlausible(start: Value): start is number {
    if (typeof start !== 'number' || start <= 0) return false;
    let address = start;
    for (let count = 0; count < FURTHEST_LOOK; count++) {
      const instruction = instructionOf(this.cells[address] ?? 0);
      if (!instruction) return count > 0 && address === this.cells.length;
      if (instruction.operation.kind === 'jump' || instruction.operation.kind === 'halt')
        return true;
      address += instruction.size;
    }
    return true;
  }

  /** The entries of a table that is indexed from `start`, or from the cell after that. */
  inTable(start: number, isWritten: (address: number) => boolean): number[] {
    const entries: number[] = [];
    let address = this.isPlausible(this.cells[start] ?? 0) ? start : start + 1;
    // A table ends where the first code that it leads to begins.
    for (let end = this.cells.length; address < end; address++) {
      const entry = this.cells[address];
      if (!this.isPlausible(entry) || (entries.length > 0 && isWritten(address))) break;
      entries.push(entry);
      if (entry > address) end = Math.min(end, entry);
    }
    return entries;
  }

  /** Every instruction whose address the program holds as a number. */
  anywhere(): number[] {
    return [...this.#mentions()].filter((address) => this.analysis.code.instructionAt(address));
  }

  /** Every function whose address the program holds as a number. */
  functions(): number[] {
    const opensFrame = (address: number): boolean => {
      const instruction = instructionOf(this.cells[address]);
      const movesBase =
        instruction?.operation.kind === 'move base' && instruction.modes[0] === IMMEDIATE;
      return movesBase && this.cells[address + 1] > 0;
    };
    return [...this.#mentions()].filter(
      (address) => this.analysis.functions.entries.has(address) || opensFrame(address),
    );
  }

  /** The target of a plain jump or call is no pointer. */
  #mentions(): Set<number> {
    const { code, flow } = this.analysis;
    const isPlainTarget = (at: number): boolean =>
      code.instructionAt(at - 2)?.operation.kind === 'jump' &&
      flow.edgesFrom(at - 2)[0].to !== undefined;
    this.#mentioned ??= new Set(
      this.cells.filter(
        (value, at): value is number => code.holds(value) && value > 0 && !isPlainTarget(at),
      ),
    );
    return this.#mentioned;
  }
}
