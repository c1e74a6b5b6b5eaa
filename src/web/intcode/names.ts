// What the page calls a cell or a function.
import type { SourceMap } from '../../intcode/assembly/source-map.js';
import type { StackFrame } from '../../intcode/debugger/call-stack.js';

export function nameOfFunction({ entry }: StackFrame, source: SourceMap | undefined): string {
  return entry === undefined ? 'main program' : (source?.labels.get(entry) ?? `fn${entry}`);
}

/** The arguments and the locals of a function that the source declares. */
export function variablesOf(
  { entry }: StackFrame,
  source: SourceMap | undefined,
): readonly string[] {
  const span = entry === undefined ? undefined : source?.spanAt(entry);
  return span?.kind === 'func' ? (span.scope?.variables ?? []) : [];
}

/** A variable of a call that is under way, or a label. */
export function nameOfCell(
  address: number,
  frames: readonly StackFrame[],
  source: SourceMap | undefined,
): string | undefined {
  for (const frame of source ? frames : []) {
    const name = variablesOf(frame, source)[address - frame.start - 1];
    if (name !== undefined) return name;
  }
  return source?.labels.get(address);
}
