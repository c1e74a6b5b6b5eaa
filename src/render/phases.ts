import { IMMEDIATE } from '../intcode/machine/instructions.js';
import type { Plan } from '../intcode/machine/plan.js';

const ORDER = ['opcode', 'parameters', 'look-ups', 'result', 'write'] as const;

export const MOST_PHASES = ORDER.length;

/** One of the moves in which an instruction is drawn out. */
export type Phase = (typeof ORDER)[number];

export function phasesOf(plan: Plan | undefined): Phase[] {
  if (!plan) return [];
  const has = {
    opcode: true,
    parameters: plan.parameters.length > 0,
    'look-ups': plan.reads.some(({ mode }) => mode !== IMMEDIATE),
    result: plan.instruction.operation.mnemonic !== 'halt',
    write: plan.write !== undefined,
  };
  return ORDER.filter((phase) => has[phase]);
}

/** Whether `phase` is drawn when the moves have come to `current`. Without one, all are. */
export function hasReached(current: Phase | undefined, phase: Phase): boolean {
  return current === undefined || ORDER.indexOf(current) >= ORDER.indexOf(phase);
}
