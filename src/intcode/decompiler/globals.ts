// Decides which cells become plain variables. The others stay in memory, where a pointer can reach them.
import { operandsOf, stepsOf, variablesIn, type Routine } from './blocks.js';
import { isTest, within } from './expressions.js';
import type { Scanned, Subject } from './scan.js';

export interface Globals {
  /** Whether the program works any address out. If not, it needs no memory at all. */
  readonly hasPointers: boolean;
  readonly plain: ReadonlySet<number>;
}

function usesPointers(routine: Routine): boolean {
  return [...stepsOf(routine)].some(
    (step) =>
      (step.kind === 'assign' && step.to.kind === 'load') ||
      operandsOf(step)
        .flatMap(within)
        .some(({ kind }) => kind === 'load'),
  );
}

/** The cells that take the result of a comparison, only for a jump to test it. */
function flagsIn({ blocks }: Routine): number[] {
  return [...blocks.values()].flatMap(({ statements, exit }) => {
    const last = statements.at(-1);
    if (exit.kind !== 'branch' || last?.kind !== 'assign' || last.to.kind !== 'cell') return [];
    const { index } = last.to;
    const isTested = within(exit.values[0]).some(
      (each) => each.kind === 'cell' && each.index === index,
    );
    return isTested && isTest(last.values[0]) ? [index] : [];
  });
}

/** Where there are pointers, only flags and rewritten operands are plain, since no table holds those. */
export function chooseGlobals(
  { routines, style }: Scanned,
  { evidence, analysis }: Subject,
): Globals {
  const cells = new Set(
    routines.flatMap(variablesIn).flatMap(({ kind, index }) => (kind === 'cell' ? [index] : [])),
  );
  if (!routines.some(usesPointers)) return { hasPointers: false, plain: cells };

  const operands = new Set<number>();
  for (const { instructions } of routines)
    for (const [address, size] of instructions)
      for (let at = 1; at < size; at++) operands.add(address + at);
  const written = new Set<number>();
  for (const routine of routines)
    for (const step of stepsOf(routine))
      if (step.kind === 'assign' && step.to.kind === 'cell') written.add(step.to.index);
  const flags = new Set(
    routines.flatMap(flagsIn).filter((address) => !analysis.symbols.isInArray(address)),
  );
  // A pointer may be used before it is first rewritten, and some programs start one on its own cell.
  const pointsAtItself = (address: number): boolean => analysis.code.cells[address] === address;
  const isPointedAt = (address: number): boolean =>
    pointsAtItself(address) ||
    evidence.throughPointers.all.has(address) ||
    (style !== 'variables' && evidence.throughBase.all.has(address));
  const plain = [...written].filter(
    (address) => (operands.has(address) || flags.has(address)) && !isPointedAt(address),
  );
  return { hasPointers: true, plain: new Set(plain) };
}
