// Names for the addresses that a program refers to. A made-up one carries its address, as in `at12`.
import { IMMEDIATE, POSITION, type Instruction } from '../machine/instructions.js';
import type { CodeMap } from './code-map.js';
import type { Outline } from './functions.js';

/** The address that a parameter names, if it is better shown as a label. */
function referenceOf(
  map: CodeMap,
  address: number,
  instruction: Instruction,
  index: number,
): number | undefined {
  const value = map.parametersAt(address, instruction)[index];
  const mode = instruction.modes[index];
  if (!map.holds(value) || map.isWritten(address + 1 + index)) return undefined;
  const isTarget = mode === IMMEDIATE && index === 1 && instruction.operation.kind === 'jump';
  return mode === POSITION || isTarget || map.storedAddress(address, instruction) === value
    ? value
    : undefined;
}

const LEAST_POINTER = 128;
const MADE_UP = /^(at|cell|fn)\d+$/;

export class Labels {
  readonly #isLabelled: Uint8Array;

  /** `given` has the labels of the program's source. */
  constructor(
    private readonly outline: Outline,
    private readonly given: ReadonlyMap<number, string> = new Map(),
  ) {
    const { map, entries } = outline;
    const marks = (this.#isLabelled = new Uint8Array(map.cells.length));
    for (const address of [...entries, ...given.keys()]) marks[address] = 1;
    for (let address = 0; address < marks.length; address++) {
      const instruction = map.instructionAt(address);
      instruction?.modes.forEach((_, index) => {
        const reference = referenceOf(map, address, instruction, index);
        if (reference !== undefined) marks[map.startOf(reference)] = 1;
      });
    }
  }

  has(address: number): boolean {
    return this.#isLabelled[address] === 1;
  }

  /** An address inside an instruction is counted from that. */
  nameOf(address: number): string {
    const { map, entries } = this.outline;
    const start = map.startOf(address);
    const given = this.given.get(start);
    const prefix = entries.has(start) ? 'fn' : map.instructionAt(start) ? 'at' : 'cell';
    const name = given === undefined || MADE_UP.test(given) ? prefix + start : given;
    return address > start ? `${name}+${address - start}` : name;
  }

  /** For each parameter of an instruction, the label to show in place of its number. */
  referencesOf(address: number, instruction: Instruction): (string | undefined)[] {
    const { map, entries } = this.outline;
    // Small numbers are too common to be taken for pointers to functions.
    const stored = Number(map.constantStored(address, instruction));
    const isPointer = stored >= LEAST_POINTER && entries.has(stored);
    return instruction.modes.map((mode, index) => {
      const isStored = isPointer && mode === IMMEDIATE && map.cells[address + 1 + index] === stored;
      const reference = isStored ? stored : referenceOf(map, address, instruction, index);
      return reference === undefined ? undefined : this.nameOf(reference);
    });
  }

  isFunction(address: number): boolean {
    return this.outline.entries.has(address);
  }
}
