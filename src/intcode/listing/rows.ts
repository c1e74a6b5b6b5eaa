// A listing as data. The command line and the page both make their text from these rows.
import type { Value } from '../../base/value.js';
import type { Instruction } from '../machine/instructions.js';
import type { CodeMap } from '../analysis/code-map.js';
import type { Labels } from '../analysis/references.js';
import { formatInstruction } from '../assembly/notation.js';
import { type Idiom, idiomAt } from '../analysis/idioms.js';

export type Row = {
  readonly address: number;
  readonly cells: readonly Value[];
  readonly label: string | undefined;
} & (
  | {
      readonly kind: 'instruction';
      readonly instruction: Instruction;
      /** For each parameter, the label to show in place of its number. */
      readonly references: readonly (string | undefined)[];
      /** The offsets of the cells that the program writes to. */
      readonly rewritten: readonly number[];
      readonly idiom: Idiom | undefined;
      readonly opensFunction: boolean;
    }
  | { readonly kind: DataKind }
);

export type DataKind = 'values' | 'text' | 'zeros';

export interface RowStyle {
  /** Without them, parameters stay numbers. */
  readonly labels?: Labels;
  /** An address at which a row of data has to start. */
  readonly breakAt?: number;
  /** The kind and the length of the row that opens these cells of data. */
  firstDataRow(start: number, end: number): [DataKind, number];
}

/** Cuts the map's cells into rows. */
export function* rowsOf(map: CodeMap, style: RowStyle): Generator<Row, void, void> {
  const { labels, breakAt } = style;
  const { origin } = map;
  const common = (address: number, size: number): Omit<Row, 'kind'> => ({
    address,
    cells: map.cells.slice(address - origin, address - origin + size),
    label: labels?.has(address) ? labels.nameOf(address) : undefined,
  });
  const startsRow = (address: number): boolean =>
    !map.holds(address) ||
    address === breakAt ||
    Boolean(labels?.has(address) || map.instructionAt(address));

  for (let address = origin; address < origin + map.cells.length;) {
    const start = address;
    const instruction = map.instructionAt(start);
    if (instruction) {
      const references = labels?.referencesOf(start, instruction) ?? [];
      const offsets = [0, 1, 2, 3].slice(0, instruction.size);
      const rewritten = offsets.filter((offset) => map.isWritten(start + offset));
      const row = common(start, instruction.size);
      yield {
        ...row,
        kind: 'instruction',
        instruction,
        references,
        rewritten,
        idiom: idiomAt(map, start, instruction),
        opensFunction: labels?.isFunction(start) ?? false,
      };
      address += instruction.size;
      continue;
    }
    let end = start + 1;
    while (!startsRow(end)) end++;
    while (address < end) {
      const [kind, size] = style.firstDataRow(address - origin, end - origin);
      yield { ...common(address, size), kind };
      address += size;
    }
  }
}

/** A row as a statement of the assembly language. */
export function formatRow(row: Row): string {
  switch (row.kind) {
    case 'instruction':
      return formatInstruction(row.instruction, row.cells.slice(1), row.references);
    case 'values':
      return `data ${row.cells.join(', ')}`;
    case 'text':
      return `data ${JSON.stringify(String.fromCharCode(...row.cells.map(Number)))}`;
    case 'zeros':
      return `zeros ${row.cells.length}`;
  }
}

const REWRITABLE = ['opcode', 'operand 1', 'operand 2', 'operand 3'];

function remarksOn(row: Row): string[] {
  if (row.kind !== 'instruction') return [];
  const { opensFunction, idiom, references, rewritten } = row;
  const callee = idiom === 'call' ? ` ${references[1] ?? 'through a pointer'}` : '';
  return [
    opensFunction ? 'function' : '',
    idiom ? idiom + callee : '',
    rewritten.length > 0 ? `rewritten: ${rewritten.map((at) => REWRITABLE[at]).join(', ')}` : '',
  ].filter(Boolean);
}

/** A row as a line of source, with its address in the comment. */
export function formatLine(row: Row): string {
  const label = row.label === undefined ? '' : `${row.label}:`;
  const comment = `${row.address}  ${remarksOn(row).join('; ')}`.trimEnd();
  return `${`${label.padEnd(10)} ${formatRow(row)}`.padEnd(51)} ; ${comment}`;
}
