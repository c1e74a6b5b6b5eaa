import { IMMEDIATE } from '../../intcode/instructions.js';
import { instructionOf, type Move } from '../../intcode/move.js';

const ORDER = ['opcode', 'parameters', 'look-ups', 'result', 'write'] as const;

/** One of the moves in which the page draws an instruction out. */
export type Phase = (typeof ORDER)[number];

export function phasesOf(move: Move | undefined): Phase[] {
  if (!move) return [];
  const has = {
    opcode: true,
    parameters: move.parameters.length > 0,
    'look-ups': move.reads.some(({ mode }) => mode !== IMMEDIATE),
    result: instructionOf(move).operation.mnemonic !== 'halt',
    write: move.write !== undefined,
  };
  return ORDER.filter((phase) => has[phase]);
}

/** Whether `phase` is drawn when the page has come to `current`. Without one, all are. */
export function hasReached(current: Phase | undefined, phase: Phase): boolean {
  return current === undefined || ORDER.indexOf(current) >= ORDER.indexOf(phase);
}
