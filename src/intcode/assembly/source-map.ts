// From a program's addresses back to the source that it was assembled from.
import { IMMEDIATE, instructionOf, POSITION } from '../machine/instructions.js';
import type { Plan } from '../machine/plan.js';
import type { Assembly, SourceSpan } from './assemble.js';
import { frameSize } from './names.js';
import { formatInstruction } from './notation.js';

/** The last of some ordered items for which `isUpTo` holds. */
function lastUpTo<Item>(items: readonly Item[], isUpTo: (item: Item) => boolean): Item | undefined {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (isUpTo(items[middle])) low = middle + 1;
    else high = middle;
  }
  return items[low - 1];
}

export const isCode = ({ kind }: SourceSpan): boolean => kind !== 'data' && kind !== 'zeros';

export class SourceMap {
  /** The label of each address that has one. Of several, it is a function's name, or else the last. */
  readonly labels = new Map<number, string>();
  readonly #labelled: readonly number[];

  constructor(readonly assembly: Assembly) {
    for (const [name, address] of assembly.labels) this.labels.set(address, name);
    for (const { kind, address, scope } of assembly.spans)
      if (kind === 'func' && scope) this.labels.set(address, scope.name);
    this.#labelled = [...this.labels.keys()].sort((a, b) => a - b);
  }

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

  /** The nearest label at or before an address in the program, as in `loop+4`. */
  labelNear(address: number): string | undefined {
    if (address >= this.assembly.cells.length) return this.labels.get(address);
    const start = lastUpTo(this.#labelled, (each) => each <= address);
    if (start === undefined) return undefined;
    return `${this.labels.get(start)}${address > start ? `+${address - start}` : ''}`;
  }

  /** Such as "line 7, loop+4". */
  placeOf(address: number): string | undefined {
    const line = this.spanAt(address)?.line;
    return (
      [line && `line ${line}`, this.labelNear(address)].filter(Boolean).join(', ') || undefined
    );
  }

  /** A statement as it is written. */
  textOf({ start, end }: SourceSpan): string {
    return this.assembly.source.slice(start, end);
  }

  /** The name of the variable that the code at `address` has at `offset` from the base. */
  variableAt(address: number, offset: number): string | undefined {
    const scope = this.spanAt(address)?.scope;
    return scope?.variables[offset + frameSize(scope) - 1];
  }

  /** A cell's name, as the instruction of `plan` sees it. */
  cellName(cell: number, { address, base }: Pick<Plan, 'address' | 'base'>): string | undefined {
    return this.variableAt(address, cell - Number(base)) ?? this.labelNear(cell);
  }

  /** An instruction, with names in place of the addresses that have one. */
  formatInstruction({
    address,
    instruction,
    parameters,
  }: Pick<Plan, 'address' | 'instruction' | 'parameters'>): string {
    const names = instruction.modes.map((mode, index) => {
      const value = Number(parameters[index]);
      if (mode === POSITION) return this.labelNear(value);
      if (mode !== IMMEDIATE) return this.variableAt(address, value);
      return instruction.operation.kind === 'jump' && index === 1
        ? this.labelNear(value)
        : undefined;
    });
    return formatInstruction(instruction, parameters, names);
  }
}
