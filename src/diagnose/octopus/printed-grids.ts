// Reads the grids that someone's solver printed, with whatever it printed between them.
import { decode, refuseOtherFormats } from '../../input/decode.js';
import { errorAt, InputError } from '../../input/errors.js';
import { lines, type Span } from '../../input/lines.js';
import { plural, quote } from '../../base/printable.js';
import type { Grid } from '../../octopus/grid.js';

export interface PrintedGrid {
  readonly step: number;
  /** As printed, so a cell may hold more than 9 or less than 0. */
  readonly energy: readonly number[];
}

// eslint-disable-next-line no-control-regex
const COLOUR = /\x1b\[[\d;]*m/g;
// eslint-disable-next-line no-control-regex
const STRAY = /[^\d\s,;|[\](){}"'\x1a-]/;
const STEP_NUMBER =
  /\b(?:step|iteration|iter|round|turn|tick|generation|gen)\b\W{0,4}(\d{1,15})\b|\b(\d{1,15}) steps?\b/i;

/** The cells on a line that has nothing but numbers: one or more whole rows, if it is a row at all. */
function cellsOn(line: string, width: number): number[] {
  const numbers = line.match(/-?\d+/g) ?? [];
  const isPacked = numbers.length === 1 || numbers.every((digits) => digits.length === width);
  return isPacked && width > 1 && !line.includes('-')
    ? Array.from(numbers.join(''), Number)
    : numbers.map(Number);
}

/** Yields each grid with the step number in its heading, if it has one. */
function* gridsIn(
  text: string,
  { width, energy }: Grid,
): Generator<{ label?: number; energy: number[] }> {
  let cells: number[] = [];
  let label: number | undefined;
  let lastRow: Span = { start: 0, end: 0 };
  for (const span of lines(text)) {
    const line = text.slice(span.start, span.end).replace(COLOUR, '');
    const stray = STRAY.exec(line);
    if (!/\d/.test(line) && (!stray || cells.length === 0)) continue;
    if (stray) {
      const isBrokenRow =
        line.trim().length === width && line.replace(/\D/g, '').length * 2 > width;
      if (cells.length > 0 || (isBrokenRow && !STEP_NUMBER.test(line))) {
        const cause = `expected a row of the grid, found ${quote(line.trim())}`;
        throw errorAt(text, span.start + stray.index, cause, 'print each cell as its number');
      }
      const [, after, before] = STEP_NUMBER.exec(line) ?? [];
      if (after ?? before) label = Number(after ?? before);
      continue;
    }
    const row = cellsOn(line, width);
    // A short number between grids is a count of steps or flashes; which, there is no telling.
    if (cells.length === 0 && row.length * 2 <= width) continue;
    if (row.length % width !== 0 || cells.length + row.length > energy.length) {
      const cause = `this row has ${plural(row.length, 'cell')}, but the grid is ${width} wide`;
      throw errorAt(text, span.start, cause, 'if cells can pass 9, print spaces between them');
    }
    for (const cell of row) cells.push(cell);
    lastRow = span;
    if (cells.length < energy.length) continue;
    yield { energy: cells, ...(label !== undefined && { label }) };
    [cells, label] = [[], undefined];
  }
  if (cells.length > 0) {
    throw errorAt(
      text,
      lastRow.end,
      `the last grid ends after ${plural(cells.length / width, 'row')}`,
    );
  }
}

/** Works out which step each grid shows. Headings may skip steps, and may count from 0 or from 1. */
export function* readPrintedGrids(
  input: string | Uint8Array,
  start: Grid,
): Generator<PrintedGrid, void, void> {
  const text = decode(input);
  refuseOtherFormats(text);
  let step: number | undefined;
  let shift: number | undefined;
  for (const { label, energy } of gridsIn(text, start)) {
    const isStart =
      step === undefined && energy.every((level, cell) => level === start.energy[cell]);
    const next = isStart ? 0 : (step ?? 0) + 1;
    if (label !== undefined) shift ??= isStart ? -label : Math.max(0, next - label);
    step = Math.max(next, (label ?? -Infinity) + (shift ?? 0));
    if (!isStart) yield { step, energy };
  }
  if (!step)
    throw new InputError(`found no ${start.width}×${start.height} grid after a step in this trace`);
}
