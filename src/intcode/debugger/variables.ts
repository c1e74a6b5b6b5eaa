// The cells that a debugger shows by name.
import type { Analysis } from '../analysis/analyse.js';
import { BASE } from '../assembly/notation.js';
import { isCode, type SourceMap } from '../assembly/source-map.js';
import type { StackFrame } from './call-stack.js';

export interface Variable {
  readonly name: string;
  readonly address: number;
  /** More than 1 for a table. */
  readonly size: number;
}

const MOST_UNNAMED = 100;

/** A call's arguments, and then its locals. One that has no name is called as an operand would be: `base-2`. */
export function variablesOf(
  { symbols, functions }: Analysis,
  { entry, start, base }: StackFrame,
): Variable[] {
  if (entry === undefined) return [];
  const names = symbols.variablesOf(entry);
  const found = Math.max(functions.variableCount(entry), symbols.argumentCount(entry));
  return Array.from({ length: Math.max(names.length, Math.min(found, MOST_UNNAMED)) }, (_, at) => {
    const address = start + 1 + at;
    const distance = address - base;
    const unnamed = distance === 0 ? BASE : `${BASE}${distance > 0 ? '+' : ''}${distance}`;
    return { name: names[at] ?? unnamed, address, size: 1 };
  });
}

/** The data that the source or the user has labelled. A table goes on to the next label or code. */
export function labelledData(
  { symbols, code }: Analysis,
  source: SourceMap | undefined,
): Variable[] {
  const sizeAt = (address: number): number => {
    let end = address;
    for (let span = source?.spanAt(end); span && !isCode(span); span = source?.spanAt(end)) {
      end = span.address + span.size;
      if (symbols.names.has(end)) break;
    }
    return Math.max(1, end - address);
  };
  const isData = (address: number): boolean => {
    const span = source?.spanAt(address);
    if (span) return !isCode(span);
    // In source, a label after the last cell only marks where the stack begins.
    return address !== source?.assembly.cells.length && !code.instructionAt(address);
  };
  const labels = new Map(source?.assembly.labels);
  for (const [address, name] of symbols.names) labels.set(name, address);
  return [...labels]
    .filter(([, address]) => isData(address))
    .map(([name, address]) => ({ name, address, size: sizeAt(address) }));
}
