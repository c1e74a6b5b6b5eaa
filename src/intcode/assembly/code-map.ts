// Tells code from data by following the program's jumps from where it is known to run.
import type { Value } from '../../base/value.js';
import {
  compute,
  encode,
  IMMEDIATE,
  instructionOf,
  isTaken,
  POSITION,
  type Instruction,
} from '../machine/instructions.js';

const SHORTEST_GUESS = 3;

/** Which of some cells are instructions. Addresses are the machine's; the cells start at `origin`. */
export class CodeMap {
  /** For each cell, 0 if it is data, or 1 + its offset in the instruction that it belongs to. */
  readonly #places: Uint8Array;
  readonly #written: Uint8Array;
  /** Constants that the code stores. One that points just past a jump is a return address. */
  readonly #stored = new Set<Value>();
  readonly #afterJumps: number[] = [];

  constructor(
    readonly cells: readonly Value[],
    roots: Iterable<number>,
    readonly origin = 0,
  ) {
    this.#places = new Uint8Array(cells.length);
    this.#written = new Uint8Array(cells.length);
    for (const root of roots) this.#follow(root);
    // The list grows as the loop runs, since following finds more jumps.
    for (const address of this.#afterJumps) {
      if (this.#stored.has(address) || this.#looksLikeCode(address)) this.#follow(address);
    }
  }

  /** The instruction that starts at `address`, if one does. */
  instructionAt(address: number): Instruction | undefined {
    return this.#places[address - this.origin] === 1 ? this.#decodeAt(address) : undefined;
  }

  /** The start of the instruction that holds `address`; or `address` itself, if it is data. */
  startOf(address: number): number {
    return address - Math.max(0, this.#places[address - this.origin] - 1);
  }

  parametersAt(address: number, { size }: Instruction): readonly Value[] {
    return this.cells.slice(address - this.origin + 1, address - this.origin + size);
  }

  isWritten(address: number): boolean {
    return this.#written[address - this.origin] === 1;
  }

  markWritten(address: number): void {
    if (this.holds(address)) this.#written[address - this.origin] = 1;
  }

  holds(address: Value): address is number {
    return address >= this.origin && address < this.origin + this.cells.length;
  }

  /** The address that an instruction stores, if it stores a constant that points at code. */
  storedAddress(address: number, instruction: Instruction): number | undefined {
    const value = this.#constantStored(address, instruction);
    if (value === undefined || !this.holds(value) || !this.instructionAt(value)) return undefined;
    const before = this.instructionAt(this.startOf(value - 1));
    return before?.operation.kind === 'jump' && value > address ? value : undefined;
  }

  #constantStored(address: number, instruction: Instruction): Value | undefined {
    const [a, b] = this.parametersAt(address, instruction);
    const { modes, operation } = instruction;
    const isConstant = modes[0] === IMMEDIATE && modes[1] === IMMEDIATE;
    return operation.kind === 'compute' && isConstant ? compute(operation, a, b) : undefined;
  }

  /** Only a word that assembles back to itself, and whose cells are all here, counts. */
  #decodeAt(address: number): Instruction | undefined {
    if (!this.holds(address)) return undefined;
    const word = this.cells[address - this.origin];
    const instruction = instructionOf(word);
    if (!instruction || !this.holds(address + instruction.size - 1)) return undefined;
    return encode(instruction.operation, instruction.modes) === word ? instruction : undefined;
  }

  #unclaimedAt(address: number): Instruction | undefined {
    const instruction = this.#decodeAt(address);
    const at = address - this.origin;
    return instruction && !this.#places.subarray(at, at + instruction.size).some(Boolean)
      ? instruction
      : undefined;
  }

  #endsFlow(address: number, instruction: Instruction): boolean {
    const { operation, modes } = instruction;
    switch (operation.kind) {
      case 'halt':
        return true;
      case 'jump': {
        const isFixed = modes[0] === IMMEDIATE && !this.isWritten(address + 1);
        return isFixed && isTaken(operation, this.parametersAt(address, instruction)[0]);
      }
      case 'compute':
      case 'input':
      case 'output':
      case 'move base':
        return false;
    }
  }

  #follow(root: number): void {
    const pending = [root];
    for (let address = pending.pop(); address !== undefined; address = pending.pop()) {
      const instruction = this.#unclaimedAt(address);
      if (!instruction) continue;
      const { operation, modes, size } = instruction;
      const parameters = this.parametersAt(address, instruction);
      for (let offset = 0; offset < size; offset++)
        this.#places[address - this.origin + offset] = offset + 1;

      if (operation.writes && modes.at(-1) === POSITION && !this.isWritten(address + size - 1)) {
        this.markWritten(Number(parameters.at(-1)));
      }
      const stored = this.#constantStored(address, instruction);
      if (stored !== undefined && this.holds(stored)) this.#stored.add(stored);
      if (operation.kind === 'jump' && modes[1] === IMMEDIATE && !this.isWritten(address + 2)) {
        pending.push(Number(parameters[1]));
      }
      if (this.#endsFlow(address, instruction)) this.#afterJumps.push(address + size);
      else pending.push(address + size);
    }
  }

  /** Code that is reached only through pointers: several instructions that end in a jump. */
  #looksLikeCode(address: number): boolean {
    for (let count = 1; ; count++) {
      const instruction = this.#unclaimedAt(address);
      if (!instruction) return false;
      if (this.#endsFlow(address, instruction)) {
        return count >= SHORTEST_GUESS && instruction.operation.kind === 'jump';
      }
      address += instruction.size;
    }
  }
}
