// A whole program as source, which assembles to the same cells again.
import type { Analysis } from '../analysis/analyse.js';
import { findReferenced, referencesOf } from '../analysis/references.js';
import type { PlacedInstruction } from '../analysis/symbols.js';
import { findText } from '../analysis/text.js';
import { formatLine, rowsOf, type DataKind, type Row } from './rows.js';

const VALUES_IN_LINE = 8;
const LONGEST_TEXT = 48;

/** For each parameter that is an address in the program, its label. */
export function operandLabels(
  analysis: Analysis,
  { address, instruction }: PlacedInstruction,
): (string | undefined)[] {
  return referencesOf(analysis, address, instruction).map((reference) =>
    reference === undefined ? undefined : analysis.symbols.labelOf(reference),
  );
}

/** A row for each line of the listing. */
export function rowsOfProgram(analysis: Analysis): Generator<Row, void, void> {
  const { code, symbols } = analysis;
  const isReferenced = findReferenced(analysis);
  const isText = findText(code.cells, (address) => !code.instructionAt(code.startOf(address)));
  const firstDataRow = (start: number, end: number): [DataKind, number] => {
    const runOf = (most: number, test: (address: number) => unknown): number => {
      let length = 0;
      while (length < most && start + length < end && test(start + length)) length++;
      return length;
    };
    if (isText[start]) return ['text', runOf(LONGEST_TEXT, (address) => isText[address])];
    const zeros = runOf(Infinity, (address) => code.cells[address] === 0);
    if (zeros > VALUES_IN_LINE) return ['zeros', zeros];
    return ['values', runOf(VALUES_IN_LINE, (address) => !isText[address])];
  };
  return rowsOf(code, {
    labelAt: (address) =>
      isReferenced[address] || symbols.names.has(address) ? symbols.labelOf(address) : undefined,
    operandNames: (placed) => operandLabels(analysis, placed),
    firstDataRow,
  });
}

/** The lines of the listing, without their line feeds. */
export function* listProgram(analysis: Analysis): Generator<string, void, void> {
  for (const row of rowsOfProgram(analysis)) yield formatLine(row, analysis);
}

export function formatListing(analysis: Analysis): string {
  return Array.from(listProgram(analysis), (line) => `${line}\n`).join('');
}
