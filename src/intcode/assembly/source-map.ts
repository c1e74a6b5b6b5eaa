// From a program's addresses back to the source that it was assembled from.
import { lastUpTo } from '../../base/sorted.js';
import { instructionOf } from '../machine/instructions.js';
import type { Assembly, SourceSpan } from './assemble.js';

export const isCode = ({ kind }: SourceSpan): boolean => kind !== 'data' && kind !== 'zeros';

export class SourceMap {
  constructor(readonly assembly: Assembly) {}

  spanAt(address: number): SourceSpan | undefined {
    const span = lastUpTo(this.assembly.spans, (each) => each.address <= address);
    return span && address < span.address + span.size ? span : undefined;
  }

  /** The first code on a line or below it. */
  codeFrom(line: number): SourceSpan | undefined {
    return this.assembly.spans.find((span) => span.line >= line && isCode(span));
  }

  /** Where each statement of code starts. */
  get codeStarts(): number[] {
    return this.assembly.spans.filter(isCode).map(({ address }) => address);
  }

  get hasInputOrOutput(): boolean {
    return this.codeStarts.some((address) => {
      const kind = instructionOf(this.assembly.cells[address])?.operation.kind;
      return kind === 'input' || kind === 'output';
    });
  }

  /** Whether it makes calls with the base left at 0. */
  get lacksStack(): boolean {
    const { spans, cells } = this.assembly;
    const movesBase = ({ kind, address }: SourceSpan): boolean =>
      kind === 'instruction' && instructionOf(cells[address])?.operation.kind === 'move base';
    return spans.some(({ kind }) => kind === 'call') && !spans.some(movesBase);
  }

  /** A statement as it is written. */
  textOf({ start, end }: SourceSpan): string {
    return this.assembly.source.slice(start, end);
  }
}
