// Which cells the next instruction uses, as far as its moves have come.
import { IMMEDIATE } from '../../../intcode/machine/instructions.js';
import type { Plan } from '../../../intcode/machine/plan.js';
import { hasReached, type Phase } from '../phases.js';

export interface Arrow {
  readonly from: number;
  readonly to: number;
  readonly tone: string;
}

export function arrowsOf(
  { address, reads, write, parameters }: Plan,
  current: Phase | undefined,
): Arrow[] {
  const arrows = reads.flatMap(({ mode, address: to }, index) =>
    mode !== IMMEDIATE && hasReached(current, 'look-ups')
      ? [{ from: address + 1 + index, to, tone: `read-${index}` }]
      : [],
  );
  if (write && hasReached(current, 'write'))
    arrows.push({ from: address + parameters.length, to: write.address, tone: 'written' });
  return arrows;
}

export function tonesOf(
  plan: Plan | undefined,
  arrows: readonly Arrow[],
  current: Phase | undefined,
): Map<number, string> {
  const tones = new Map<number, string>();
  if (!plan) return tones;
  plan.parameters.forEach((_, index) => {
    const isWritten = plan.write && index === plan.parameters.length - 1;
    if (hasReached(current, 'parameters'))
      tones.set(plan.address + 1 + index, isWritten ? 'written' : `read-${index}`);
  });
  tones.set(plan.address, 'opcode solid');
  for (const { to, tone } of arrows) tones.set(to, `${tone} solid`);
  return tones;
}
