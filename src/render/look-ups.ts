// Which cells the next instruction uses, as far as its moves have come.
import { IMMEDIATE } from '../intcode/machine/instructions.js';
import type { Plan } from '../intcode/machine/plan.js';
import { hasReached, type Phase } from './phases.js';
import type { Tone } from './theme.js';

export interface Arrow {
  readonly from: number;
  readonly to: number;
  readonly tone: Tone;
}

/** How a cell is marked. Those that an instruction uses are filled, and its parameters are outlined. */
export interface CellMark {
  readonly tone: Tone;
  readonly isSolid: boolean;
}

export const toneOfRead = (index: number): Tone => (index === 0 ? 'read-0' : 'read-1');

export function arrowsOf(
  { address, reads, write, parameters }: Plan,
  current: Phase | undefined,
): Arrow[] {
  const arrows = reads.flatMap(({ mode, address: to }, index) =>
    mode !== IMMEDIATE && hasReached(current, 'look-ups')
      ? [{ from: address + 1 + index, to, tone: toneOfRead(index) }]
      : [],
  );
  if (write && hasReached(current, 'write'))
    arrows.push({ from: address + parameters.length, to: write.address, tone: 'written' });
  return arrows;
}

/** A run that has stopped has no plan, and only the cell at its pointer is marked. */
export function marksOf(
  { pointer, plan }: { readonly pointer: number; readonly plan: Plan | undefined },
  current: Phase | undefined,
): Map<number, CellMark> {
  const marks = new Map<number, CellMark>([[pointer, { tone: 'opcode', isSolid: true }]]);
  if (!plan) return marks;
  plan.parameters.forEach((_, index) => {
    const isWritten = plan.write && index === plan.parameters.length - 1;
    const tone = isWritten ? 'written' : toneOfRead(index);
    if (hasReached(current, 'parameters'))
      marks.set(plan.address + 1 + index, { tone, isSolid: false });
  });
  for (const { to, tone } of arrowsOf(plan, current)) marks.set(to, { tone, isSolid: true });
  return marks;
}
