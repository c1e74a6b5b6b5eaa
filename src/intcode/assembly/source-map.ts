// From a program's addresses back to the source that it was assembled from.
import { lastUpTo } from '../../base/sorted.js';
import { instructionOf, type Instruction, type Operation } from '../machine/instructions.js';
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

  /** The instructions that a statement has become, each with its address. */
  *instructionsOf(span: SourceSpan): Generator<[number, Instruction], void, void> {
    if (!isCode(span)) return;
    for (let address = span.address; address < span.address + span.size;) {
      const instruction = instructionOf(this.assembly.cells[address]) as Instruction;
      yield [address, instruction];
      address += instruction.size;
    }
  }

  get hasInputOrOutput(): boolean {
    return this.#isWritten('input') || this.#isWritten('output');
  }

  /** Whether it makes calls with the base left at 0. */
  get lacksStack(): boolean {
    return this.assembly.spans.some(({ kind }) => kind === 'call') && !this.#isWritten('move base');
  }

  /** A statement as it is written. */
  textOf({ start, end }: SourceSpan): string {
    return this.assembly.source.slice(start, end);
  }

  /** Whether the author has written such an instruction. */
  #isWritten(kind: Operation['kind']): boolean {
    return this.assembly.spans.some(
      (span) =>
        span.kind === 'instruction' &&
        [...this.instructionsOf(span)].some(([, { operation }]) => operation.kind === kind),
    );
  }
}
