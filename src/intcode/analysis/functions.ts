// A program's functions, found from its calls and returns. It serves listings, profiles and call stacks.
import { IMMEDIATE } from '../machine/instructions.js';
import { JUMP_CELLS } from '../assembly/convention.js';
import type { CodeMap } from './code-map.js';
import { isCall, isReturn } from './idioms.js';

/** Where an instruction belongs. */
export interface Membership {
  /** The address of its function; undefined for the main program. */
  readonly entry: number | undefined;
  /** How far the base has moved since the function was entered. */
  readonly moved: number;
}

/** The code that runs on from one address, calls left out. */
interface Stretch {
  /** For each instruction, how far the base has moved since the start. */
  readonly moves: Map<number, number>;
  /** The same at a return, if it has one. */
  atReturn?: number;
  /** Where its start would belong, going by known code that it runs into. */
  joins?: Membership;
}

const MAIN: Membership = { entry: undefined, moved: 0 };

export class Outline {
  readonly entries = new Set<number>();
  readonly #members = new Map<number, Membership>();

  constructor(readonly map: CodeMap) {
    const starts: number[] = [];
    for (let address = 0; address < map.cells.length; address++)
      if (map.instructionAt(address)) starts.push(address);
    for (const address of starts) {
      const target = isCall(map, address) ? this.#targetOf(address) : undefined;
      if (target !== undefined && map.instructionAt(target)) this.entries.add(target);
    }
    for (const entry of this.entries) this.#claim(this.#explore(entry), { entry, moved: 0 });
    this.#claim(this.#explore(0), MAIN);

    // The rest is reached through pointers: whole functions, and cases of the code before them.
    let previous = MAIN;
    for (const address of starts) {
      if (!this.#members.has(address)) {
        const stretch = this.#explore(address);
        const { atReturn, joins } = stretch;
        if (atReturn === 0) this.entries.add(address);
        const asCase = joins ?? { entry: previous.entry, moved: -(atReturn ?? 0) };
        this.#claim(stretch, atReturn === 0 ? { entry: address, moved: 0 } : asCase);
      }
      previous = this.#members.get(address) ?? previous;
    }
  }

  membershipOf(address: number): Membership | undefined {
    return this.#members.get(address);
  }

  /** Whether deeper calls have a higher base, as they do in the puzzles' programs. */
  get growsUp(): boolean {
    return ![...this.entries].some(
      (entry) =>
        this.map.instructionAt(entry)?.operation.kind === 'move base' &&
        this.map.cells[entry + 1] < 0,
    );
  }

  /** Whether a call returns to this address. */
  isAfterCall(address: number): boolean {
    const [start] = this.map.before(address) ?? [];
    return start !== undefined && start + JUMP_CELLS === address && isCall(this.map, start);
  }

  #targetOf(jump: number): number | undefined {
    const isFixed =
      this.map.instructionAt(jump)?.modes[1] === IMMEDIATE && !this.map.isWritten(jump + 2);
    return isFixed ? Number(this.map.cells[jump + 2]) : undefined;
  }

  #explore(start: number): Stretch {
    const { map } = this;
    const stretch: Stretch = { moves: new Map() };
    const pending = [[start, 0]];
    for (let next = pending.pop(); next; next = pending.pop()) {
      const [address, moved] = next;
      const [instruction, known] = [map.instructionAt(address), this.#members.get(address)];
      if (address !== start && this.entries.has(address)) continue;
      if (known) stretch.joins ??= { entry: known.entry, moved: known.moved - moved };
      if (!instruction || known || stretch.moves.has(address)) continue;
      stretch.moves.set(address, moved);

      const { kind } = instruction.operation;
      const calls = isCall(map, address);
      const target = kind === 'jump' && !calls ? this.#targetOf(address) : undefined;
      const move =
        kind === 'move base' && instruction.modes[0] === IMMEDIATE
          ? Number(map.cells[address + 1])
          : 0;
      if (isReturn(map, address, instruction))
        stretch.atReturn ??= moved + Number(map.cells[address + 2]);
      if (target !== undefined) pending.push([target, moved]);
      if (calls || !map.endsFlow(address, instruction))
        pending.push([address + instruction.size, moved + move]);
    }
    return stretch;
  }

  #claim({ moves }: Stretch, { entry, moved }: Membership): void {
    for (const [address, more] of moves) this.#members.set(address, { entry, moved: moved + more });
  }
}
