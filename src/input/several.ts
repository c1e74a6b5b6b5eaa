// Notices a file that holds several inputs, such as an example pasted above the real one.
import { errorAt, InputError } from './errors.js';
import { lineEnd, lineNumber, type Span } from './lines.js';

export class SeveralInputsError extends InputError {}

const MOST_LISTED = 4;
/** More parts than this are the layout of one input. */
const MOST_PARTS = 50;

/** The lines that start with a number, each with how many others come before it. */
function* dataLines(text: string, data: Span): Generator<Span & { gap: number }> {
  let start = data.start;
  for (let gap = 0; start < data.end; gap++) {
    const end = lineEnd(text, start);
    if (/^\s*["'[({ ]{0,12}-?\d/.test(text.slice(start, end))) {
      yield { start, end, gap };
      gap = -1;
    }
    start = end + (text.startsWith('\r\n', end) ? 2 : 1);
  }
}

/** Runs of lines, which end at a gap of more than `spacing` lines; or with `byLine`, wherever no comma carries on. */
function partsOf(text: string, data: Span, spacing: number, byLine = false): Span[] {
  const parts: Span[] = [];
  for (const { start, end, gap } of dataLines(text, data)) {
    const last = parts.at(-1);
    const goesOn =
      last &&
      gap <= spacing &&
      (!byLine || /,\s*$/.test(text.slice(Math.max(last.start, last.end - 8), last.end)));
    if (goesOn) parts[parts.length - 1] = { start: last.start, end };
    else if (parts.push({ start, end }) > MOST_PARTS) return [];
  }
  return parts;
}

/** The size of a part that is a grid of two rows or more. */
function sizeOf(part: string): { width: number; height: number } | undefined {
  const rows = part.split(/[\r\n]+|[\]"'], ?[["']/).filter((row) => /\d/.test(row));
  const widthOf = (row: string): number =>
    /\d\d[,; \t]+\d|\d[,; \t]+\d\d|-/.test(row) ? 0 : row.replace(/\D/g, '').length;
  const width = widthOf(rows[0]);
  return width > 1 && rows.length > 1 && rows.every((row) => widthOf(row) === width)
    ? { width, height: rows.length }
    : undefined;
}

/** Parts of one width are one grid with a stray blank line, unless each is a square. */
function areGrids(parts: readonly string[]): boolean {
  const sizes = parts.map(sizeOf);
  if (!sizes.every((size) => size !== undefined)) return false;
  return (
    sizes.some(({ width }) => width !== sizes[0].width) ||
    sizes.every(({ width, height }) => width === height)
  );
}

/** Whether these numbers could be a whole program: they open with an instruction, and hold a halt. */
export function isWholeProgram(part: string): boolean {
  const opening = (part.slice(0, 4000).match(/-?\d+/g) ?? []).map(Number);
  if (opening.length < 5 || !/^([012]{0,3}0)?[1-9]$/.test(String(opening[0]))) return false;
  // In day 2's arithmetic a 99 may be an address, so there the halt has to be in an opcode's place.
  const opcodes = opening.filter((_, at) => at % 4 === 0);
  return (
    !opcodes.every((opcode) => opcode === 1 || opcode === 2) && /(?<![\d-])99(?!\d)/.test(part)
  );
}

/** Lines of equally many values are one program that was wrapped, unless they are the same twice. */
function arePrograms(parts: readonly string[]): boolean {
  const countOf = (part: string): number => part.replace(/[^,]/g, '').length;
  const isWrapped = (): boolean =>
    parts.length > 2 &&
    parts[0] !== parts[1] &&
    countOf(parts[0]) === countOf(parts[1]) &&
    countOf(parts[0]) > 8;
  return parts.every(isWholeProgram) && !isWrapped();
}

/** As in "lines 1–10 and 12–21". */
export function describeLines(text: string, parts: readonly Span[]): string {
  const ranges = parts
    .slice(0, MOST_LISTED)
    .map(({ start, end }) =>
      [...new Set([start, end].map((at) => lineNumber(text, at)))].join('–'),
    );
  const last = parts.length > MOST_LISTED ? 'more' : ranges.pop();
  return `lines ${ranges.join(', ')} and ${last}`;
}

export function refuseSeveral(text: string, data: Span): void {
  const [, second] = dataLines(text, data);
  if (!second) return;
  const blocks = partsOf(text, data, 0);
  const byLine = partsOf(text, data, 0, true);
  const tests = [
    ['grids', blocks, areGrids],
    // Rows may be double-spaced, or a whole grid may be one line of JSON.
    ['grids', second.gap > 0 ? partsOf(text, data, second.gap) : byLine, areGrids],
    ['programs', blocks, arePrograms],
    ['programs', byLine, arePrograms],
  ] as const;
  for (const [kind, parts, test] of tests) {
    if (parts.length < 2 || !test(parts.map(({ start, end }) => text.slice(start, end)))) continue;
    const cause = `this holds ${parts.length === 2 ? 'two' : parts.length} ${kind}, on ${describeLines(text, parts)}`;
    throw errorAt(text, parts[1].start, cause, 'keep only one', SeveralInputsError);
  }
}
