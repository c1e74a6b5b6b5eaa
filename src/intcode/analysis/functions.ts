// A program's functions, found from its calls and returns.
import { IMMEDIATE, RELATIVE } from '../machine/instructions.js';
import type { CodeMap } from './code-map.js';
import type { ControlFlow } from './control-flow.js';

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

export class Functions {
  /** The address of each function's first instruction. */
  readonly entries = new Set<number>();
  readonly #members = new Map<number, Membership>();
  #stackGrowsUp: boolean | undefined;

  constructor(
    private readonly code: CodeMap,
    private readonly flow: ControlFlow,
  ) {
    for (const [address] of code.instructions()) {
      const callee = flow.edgeFrom(address, 'call')?.to;
      if (callee !== undefined && code.instructionAt(callee)) this.entries.add(callee);
    }
    for (const entry of this.entries) this.#claim(this.#explore(entry), { entry, moved: 0 });
    this.#claim(this.#explore(0), MAIN);

    let previous = MAIN;
    for (const [address] of code.instructions()) {
      if (!this.#members.has(address)) this.#claimUnreached(address, previous);
      previous = this.#members.get(address) ?? previous;
    }
  }

  membershipOf(address: number): Membership | undefined {
    return this.#members.get(address);
  }

  /** A function's arguments reach up to the last cell of its stack frame that it reads before writing it. */
  argumentCount(entry: number): number {
    // A function that does not move the base has its callers do that, and no frame of a known size.
    const frameSize = this.#baseMoveAt(entry) || Infinity;
    const written = new Set<number>();
    let count = 0;
    for (const [address, instruction] of this.code.instructions()) {
      const membership = this.#members.get(address);
      if (membership?.entry !== entry) continue;
      for (const [index, parameter] of this.code.parametersAt(address, instruction).entries()) {
        const slot = membership.moved + Number(parameter);
        if (instruction.modes[index] !== RELATIVE || slot >= frameSize) continue;
        if (index >= instruction.operation.reads) written.add(slot);
        else if (!written.has(slot)) count = Math.max(count, slot);
      }
    }
    return count;
  }

  /** Whether deeper calls have a higher base, as they do in the puzzles' programs. */
  get stackGrowsUp(): boolean {
    this.#stackGrowsUp ??= [...this.entries].every((entry) => this.#baseMoveAt(entry) >= 0);
    return this.#stackGrowsUp;
  }

  /** How many cells after the return address a function keeps its variables in, if it moves the base past them. */
  variableCount(entry: number): number {
    return Math.max(0, this.#baseMoveAt(entry) - 1);
  }

  /** Code that only a pointer leads to is a whole function, or else a case of the code before it. */
  #claimUnreached(address: number, previous: Membership): void {
    const stretch = this.#explore(address);
    const { atReturn, joins } = stretch;
    if (atReturn === 0) {
      this.entries.add(address);
      this.#claim(stretch, { entry: address, moved: 0 });
    } else {
      this.#claim(stretch, joins ?? { entry: previous.entry, moved: -(atReturn ?? 0) });
    }
  }

  #baseMoveAt(address: number): number {
    const instruction = this.code.instructionAt(address);
    const isFixedMove =
      instruction?.operation.kind === 'move base' && instruction.modes[0] === IMMEDIATE;
    return isFixedMove ? Number(this.code.cells[address + 1]) : 0;
  }

  #explore(start: number): Stretch {
    const { code, flow } = this;
    const stretch: Stretch = { moves: new Map() };
    const pending = [{ address: start, moved: 0 }];
    for (let next = pending.pop(); next; next = pending.pop()) {
      const { address, moved } = next;
      if (address !== start && this.entries.has(address)) continue;
      const known = this.#members.get(address);
      if (known) stretch.joins ??= { entry: known.entry, moved: known.moved - moved };
      if (known || !code.instructionAt(address) || stretch.moves.has(address)) continue;
      stretch.moves.set(address, moved);

      for (const { kind, to } of flow.edgesFrom(address)) {
        if (kind === 'return') stretch.atReturn ??= moved + Number(code.cells[address + 2]);
        if (kind !== 'call' && to !== undefined)
          pending.push({ address: to, moved: moved + this.#baseMoveAt(address) });
      }
    }
    return stretch;
  }

  #claim({ moves }: Stretch, { entry, moved }: Membership): void {
    for (const [address, more] of moves) this.#members.set(address, { entry, moved: moved + more });
  }
}
