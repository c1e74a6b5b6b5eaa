// A listing as data. The command line and the page both make their text from these rows.
import type { Value } from '../../base/value.js';
import type { Instruction } from '../machine/instructions.js';
import type { CodeMap } from './code-map.js';
import { labelOf, referenceOf } from './labels.js';
import { formatInstruction } from './notation.js';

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
    }
  | { readonly kind: DataKind }
);

export type DataKind = 'values' | 'text' | 'zeros';

export interface RowStyle {
  /** Set for each cell that has a label. Without it, parameters stay numbers. */
  readonly labelled?: Uint8Array;
  /** An address at which a row of data has to start. */
  readonly breakAt?: number;
  /** The kind and the length of the row that opens these cells of data. */
  firstDataRow(cells: readonly Value[], start: number, end: number): [DataKind, number];
}

/** Cuts the map's cells into rows. */
export function* rowsOf(map: CodeMap, style: RowStyle): Generator<Row, void, void> {
  const { labelled, breakAt } = style;
  const { origin } = map;
  const common = (address: number, size: number): Omit<Row, 'kind'> => ({
    address,
    cells: map.cells.slice(address - origin, address - origin + size),
    label: labelled?.[address - origin] ? labelOf(map, address) : undefined,
  });
  const startsRow = (address: number): boolean =>
    !map.holds(address) ||
    address === breakAt ||
    Boolean(labelled?.[address - origin] || map.instructionAt(address));

  for (let address = origin; address < origin + map.cells.length;) {
    const start = address;
    const instruction = map.instructionAt(start);
    if (instruction) {
      const references = instruction.modes.map((_, index) => {
        const reference = labelled && referenceOf(map, start, instruction, index);
        return reference === undefined ? undefined : labelOf(map, reference);
      });
      const offsets = [0, 1, 2, 3].slice(0, instruction.size);
      const rewritten = offsets.filter((offset) => map.isWritten(start + offset));
      const row = common(start, instruction.size);
      yield { ...row, kind: 'instruction', instruction, references, rewritten };
      address += instruction.size;
      continue;
    }
    let end = start + 1;
    while (!startsRow(end)) end++;
    while (address < end) {
      const [kind, size] = style.firstDataRow(map.cells, address - origin, end - origin);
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

/** A row as a line of source, with its address in the comment. */
export function formatLine(row: Row): string {
  const label = row.label === undefined ? '' : `${row.label}:`;
  const parts = row.kind === 'instruction' ? row.rewritten.map((at) => REWRITABLE[at]) : [];
  const remark = parts.length > 0 ? `  rewritten: ${parts.join(', ')}` : '';
  return `${label.padEnd(10)} ${formatRow(row).padEnd(40)} ; ${row.address}${remark}`;
}
