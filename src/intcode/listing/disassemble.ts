import type { Value } from '../../base/value.js';
import { CodeMap } from '../analysis/code-map.js';
import { Labels } from '../analysis/references.js';
import { Outline } from '../analysis/functions.js';
import { rowsOf, type DataKind, type Row } from './rows.js';
import { findText } from '../analysis/text.js';
import { mapCode, type Hints } from '../analysis/trial.js';

const VALUES_IN_LINE = 8;
const VALUES_IN_LIVE_ROW = 4;
const LONGEST_TEXT = 48;

/** The rows of a whole program, which assemble to the same cells again. */
export function disassembleProgram(
  program: readonly Value[],
  hints: Hints & { readonly labels?: ReadonlyMap<number, string> | undefined } = {},
): Generator<Row, void, void> {
  const map = mapCode(program, hints);
  const isText = findText(program, (address) => !map.instructionAt(map.startOf(address)));
  const firstDataRow = (start: number, end: number): [DataKind, number] => {
    const runOf = (most: number, test: (address: number) => unknown): number => {
      let length = 0;
      while (length < most && start + length < end && test(start + length)) length++;
      return length;
    };
    if (isText[start]) return ['text', runOf(LONGEST_TEXT, (address) => isText[address])];
    const zeros = runOf(Infinity, (address) => program[address] === 0);
    if (zeros > VALUES_IN_LINE) return ['zeros', zeros];
    return ['values', runOf(VALUES_IN_LINE, (address) => !isText[address])];
  };
  return rowsOf(map, { labels: new Labels(new Outline(map), hints.labels), firstDataRow });
}

/**
 * The rows of a running machine's cells from `origin` on. Code is followed from the pointer first,
 * and then from `alsoCode`, so the listing keeps up with a program that rewrites itself.
 */
export function disassembleMemory(
  cells: readonly Value[],
  origin: number,
  pointer: number,
  alsoCode: readonly number[],
): Row[] {
  const rows = rowsOf(new CodeMap(cells, [pointer, ...alsoCode], origin), {
    breakAt: pointer,
    firstDataRow: (start, end) => ['values', Math.min(VALUES_IN_LIVE_ROW, end - start)],
  });
  return [...rows];
}

/** Where these cells have instructions, as far as following their jumps can tell. */
export function instructionStarts(cells: readonly Value[]): number[] {
  const map = new CodeMap(cells, [0]);
  return [...cells.keys()].filter((address) => map.instructionAt(address));
}
