// Names for the addresses that a program refers to. A label carries its address, as in `at12`.
import { IMMEDIATE, POSITION, type Instruction } from '../machine/instructions.js';
import type { CodeMap } from './code-map.js';

/** The address that a parameter names, if it is better shown as a label. */
export function referenceOf(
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

export function findLabels(map: CodeMap): Uint8Array {
  const labelled = new Uint8Array(map.cells.length);
  for (let address = 0; address < labelled.length; address++) {
    const instruction = map.instructionAt(address);
    instruction?.modes.forEach((_, index) => {
      const reference = referenceOf(map, address, instruction, index);
      if (reference !== undefined) labelled[map.startOf(reference)] = 1;
    });
  }
  return labelled;
}

export function labelOf(map: CodeMap, address: number): string {
  const start = map.startOf(address);
  return `${map.instructionAt(start) ? 'at' : 'cell'}${start}${address > start ? `+${address - start}` : ''}`;
}
