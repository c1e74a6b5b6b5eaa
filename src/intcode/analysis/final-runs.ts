// Day 2's programs keep their values in instructions that have already run. That rewrites nothing.
import type { Value } from '../../base/value.js';
import { instructionOf } from '../machine/instructions.js';

/**
 * Tells whether a cell may still be run after the instruction at `writer`. It cannot if that instruction
 * leads straight to a halt, and the cell is not on the way.
 */
export function finalRuns(cells: readonly Value[]): (writer: number, cell: number) => boolean {
  // For each address, that of the halt which it leads straight to, or else -1.
  const halts = new Int32Array(cells.length + 1).fill(-1);
  for (let address = cells.length - 1; address >= 0; address--) {
    const instruction = instructionOf(cells[address]);
    if (instruction?.operation.kind === 'halt') halts[address] = address;
    else if (instruction && instruction.operation.kind !== 'jump')
      halts[address] = halts[address + instruction.size] ?? -1;
  }
  return (writer, cell) => {
    const halt = halts[writer] ?? -1;
    const next = writer + (instructionOf(cells[writer] ?? 0)?.size ?? 0);
    return halt < 0 || (cell >= next && cell <= halt);
  };
}
