// A listing as data. The command line and the page both make their text from these rows.
import { printable } from '../../base/printable.js';
import type { Value } from '../../base/value.js';
import type { Analysis } from '../analysis/analyse.js';
import type { CodeMap } from '../analysis/code-map.js';
import { describeUses } from '../analysis/cross-references.js';
import { idiomAt, type Idiom } from '../analysis/idioms.js';
import type { PlacedInstruction } from '../analysis/symbols.js';
import { formatInstruction } from '../assembly/notation.js';
import { IMMEDIATE, type Instruction } from '../machine/instructions.js';

export type Row = {
  readonly address: number;
  readonly cells: readonly Value[];
  readonly label: string | undefined;
} & (
  | {
      readonly kind: 'instruction';
      readonly instruction: Instruction;
      /** For each parameter, the name to show in place of its number. */
      readonly operandNames: readonly (string | undefined)[];
      /** The offsets of the cells that the program writes to. */
      readonly rewritten: readonly number[];
      readonly idiom: Idiom | undefined;
    }
  | { readonly kind: DataKind }
);

export type DataKind = 'values' | 'text' | 'zeros';

export interface RowStyle {
  /** An address at which a row of data has to start. */
  readonly breakAt?: number;
  labelAt(address: number): string | undefined;
  operandNames(placed: PlacedInstruction): readonly (string | undefined)[];
  /** The kind and the length of the row that opens these cells of data. */
  firstDataRow(start: number, end: number): [DataKind, number];
}

/** Cuts the map's cells into rows. */
export function* rowsOf(code: CodeMap, style: RowStyle): Generator<Row, void, void> {
  const { origin } = code;
  const common = (address: number, size: number): Omit<Row, 'kind'> => ({
    address,
    cells: code.cells.slice(address - origin, address - origin + size),
    label: style.labelAt(address),
  });
  const instructionRow = (address: number, instruction: Instruction): Row => {
    const parameters = code.parametersAt(address, instruction);
    const offsets = [0, 1, 2, 3].slice(0, instruction.size);
    return {
      ...common(address, instruction.size),
      kind: 'instruction',
      instruction,
      operandNames: style.operandNames({ address, instruction, parameters }),
      rewritten: offsets.filter((offset) => code.isWritten(address + offset)),
      idiom: idiomAt(code, address, instruction),
    };
  };
  const startsRow = (address: number): boolean =>
    !code.holds(address) ||
    address === style.breakAt ||
    Boolean(style.labelAt(address) ?? code.instructionAt(address));

  let address = origin;
  while (address < origin + code.cells.length) {
    const instruction = code.instructionAt(address);
    if (instruction) {
      yield instructionRow(address, instruction);
      address += instruction.size;
      continue;
    }
    let end = address + 1;
    while (!startsRow(end)) end++;
    while (address < end) {
      const [kind, size] = style.firstDataRow(address, end);
      yield { ...common(address, size), kind };
      address += size;
    }
  }
}

/** A row as a statement of the assembly language. */
export function formatRow(row: Row): string {
  switch (row.kind) {
    case 'instruction':
      return formatInstruction(row.instruction, row.cells.slice(1), row.operandNames);
    case 'values':
      return `data ${row.cells.join(', ')}`;
    case 'text':
      return `data ${JSON.stringify(String.fromCharCode(...row.cells.map(Number)))}`;
    case 'zeros':
      return `zeros ${row.cells.length}`;
  }
}

const REWRITABLE = ['opcode', 'operand 1', 'operand 2', 'operand 3'];

function remarksOnInstruction(row: Row & { kind: 'instruction' }): string[] {
  const { idiom, operandNames, rewritten, instruction } = row;
  const isDirect = instruction.modes[1] === IMMEDIATE && !rewritten.includes(2);
  const callee =
    idiom === 'call'
      ? ` ${isDirect ? (operandNames[1] ?? row.cells[2]) : 'through a pointer'}`
      : '';
  return [
    idiom ? idiom + callee : '',
    rewritten.length > 0 ? `rewritten: ${rewritten.map((at) => REWRITABLE[at]).join(', ')}` : '',
  ];
}

/** What a row amounts to, who uses it, and the user's comments on it. */
export function remarksOn(row: Row, { functions, references, symbols }: Analysis): string {
  const { address, cells } = row;
  const isFunction = functions.entries.has(address);
  const variables = isFunction ? symbols.variablesOf(address).map((name) => name ?? '_') : [];
  const comments = cells.flatMap((_, offset) => symbols.commentAt(address + offset) ?? []);
  const remarks = [
    isFunction ? `function${variables.length > 0 ? ` with ${variables.join(', ')}` : ''}` : '',
    ...(row.kind === 'instruction' ? remarksOnInstruction(row) : []),
    describeUses(references, address),
    ...comments.map(printable),
  ];
  return remarks.filter(Boolean).join('; ');
}

/** A row as a line of source, with its address in the comment. */
export function formatLine(row: Row, analysis: Analysis): string {
  const label = row.label === undefined ? '' : `${row.label}:`;
  const comment = `${row.address}  ${remarksOn(row, analysis)}`.trimEnd();
  return `${`${label.padEnd(10)} ${formatRow(row)}`.padEnd(51)} ; ${comment}`;
}
