// Reads the grids that someone's solver printed, with whatever it printed between them.
import { plural, quote } from '../../base/printable.js';
import { decode, refuseOtherFormats } from '../../input/decode.js';
import { errorAt, InputError } from '../../input/errors.js';
import { lines, type Span } from '../../input/lines.js';
import type { Grid } from '../../octopus/grid.js';
import { withoutLogPrefix } from '../log-lines.js';

export interface PrintedGrid {
  /** By its heading, or else one after the grid before. */
  readonly step: number;
  readonly hasHeading: boolean;
  /** As printed, so a cell may hold more than 9 or less than 0. */
  readonly energy: readonly number[];
}

// eslint-disable-next-line no-control-regex
const STRAY = /[^\d\s,;|[\](){}"'\x1a-]/;
const STEP_NUMBER =
  /\b(?:step|iteration|iter|round|turn|tick|generation|gen)\b\W{0,4}(\d{1,15})\b|\b(\d{1,15}) steps?\b/i;

/** What stands in a border for "no octopus". */
const NO_CELL =
  /(?<![\w.])-?(?:inf(?:inity)?|nan|none|null|nil|undefined|\d(?:\.\d{0,12})?e\+\d\d)(?!\w)/gi;
const FRAMED = /^\s*([#*+.xX])\s*(\d.*\d)\s*\1\s*$/;

/** A line with its numbers as plain integers, and without what is in front of a row. */
function cleaned(raw: string, width: number): { heading: string; line: string } {
  const plain = withoutLogPrefix(raw)
    .replace(/(?<=\d)\.0*(?!\d)/g, (point, at: number, all: string) =>
      all[at + point.length] === 'e' ? point : '',
    )
    .replace(/array\(|np\.\w+\(|,? ?dtype=\w+/g, '')
    .replace(NO_CELL, '-1');
  const line = FRAMED.exec(plain)?.[2] ?? plain;
  // As in "row 3: 5483143223" and "step 3: [[5, 4, 8], …". A short row could be a count of flashes.
  const start = Math.max(line.lastIndexOf(':'), line.lastIndexOf('=')) + 1;
  const tail = line.slice(start);
  const isRow =
    start > 0 &&
    !STRAY.test(tail) &&
    (width > 6 || tail.includes('[')) &&
    cellsOn(tail, width).length >= width;
  return isRow ? { heading: line.slice(0, start), line: tail } : { heading: '', line };
}

/** The cells on a line that has nothing but numbers: one or more whole rows, if it is a row at all. */
function cellsOn(line: string, width: number): number[] {
  const numbers = line.match(/-?\d+/g) ?? [];
  const isPacked = numbers.length === 1 || numbers.every((digits) => digits.length === width);
  return isPacked && width > 1 && !line.includes('-')
    ? Array.from(numbers.join(''), Number)
    : numbers.map(Number);
}

function labelIn(line: string): number | undefined {
  const [, after, before] = STEP_NUMBER.exec(line) ?? [];
  return (after ?? before) ? Number(after ?? before) : undefined;
}

/** Yields each grid with the step number in its heading, if it has one. */
function* gridsIn(
  text: string,
  { width, height }: Grid,
): Generator<{ label?: number | undefined; energy: number[] }> {
  let cells: number[] = [];
  /** 1 if the grid that is being read has a border all round. */
  let border = 0;
  let label: number | undefined;
  let lastRow: Span = { start: 0, end: 0 };
  for (const span of lines(text)) {
    const raw = text.slice(span.start, span.end);
    const { heading, line } = cleaned(raw, width);
    const stray = STRAY.exec(line);
    if (!/\d/.test(line) && (!stray || cells.length === 0)) continue;
    if (stray) {
      const isBrokenRow =
        line.trim().length === width && line.replace(/\D/g, '').length * 2 > width;
      if (cells.length > 0 || (isBrokenRow && !STEP_NUMBER.test(line))) {
        const cause = `expected a row of the grid, found ${quote(line.trim())}`;
        throw errorAt(
          text,
          span.start + Math.max(0, raw.indexOf(line)) + stray.index,
          cause,
          'print each cell as its number',
        );
      }
      label = labelIn(line) ?? label;
      continue;
    }
    const row = cellsOn(line, width);
    if (cells.length === 0) {
      // A short number between grids is a count of steps or flashes; which, there is no telling.
      if (row.length * 2 <= width) continue;
      label = labelIn(heading) ?? label;
      const isWhole = row.length === width || row.length === width * height;
      border = Number(
        !isWhole && (row.length === width + 2 || row.length === (width + 2) * (height + 2)),
      );
    }
    const across = width + 2 * border;
    const down = height + 2 * border;
    if (row.length % across !== 0 || cells.length + row.length > across * down) {
      const cause = `this row has ${plural(row.length, 'cell')}, but the grid is ${across} wide`;
      throw errorAt(text, span.start, cause, 'if cells can pass 9, print spaces between them');
    }
    for (const cell of row) cells.push(cell);
    lastRow = span;
    if (cells.length < across * down) continue;
    const isInside = (_: number, at: number): boolean =>
      at > across && at < across * (down - 1) && (at + 1) % across > 1;
    yield { energy: border ? cells.filter(isInside) : cells, label };
    cells = [];
    label = undefined;
  }
  if (cells.length > 0) {
    throw errorAt(
      text,
      lastRow.end,
      `the last grid ends after ${plural(cells.length / (width + 2 * border), 'row')}`,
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
    if (!isStart) yield { step, energy, hasHeading: label !== undefined };
  }
  if (step) return;
  const hint = text.includes(' ... ')
    ? '; numpy shortens large arrays unless you raise its print threshold'
    : '';
  throw new InputError(
    `found no ${start.width}×${start.height} grid after a step in this trace${hint}`,
  );
}
