// Notices a file that holds several inputs, such as an example pasted above the real one.
import {
  candidateOn,
  severalInputs,
  sizeOfGrid,
  sizeOfProgram,
  type Candidate,
} from './candidates.js';
import { gridIn } from './grid.js';
import { lineEnd, lineNumber, type Span } from './lines.js';
import { couldBeProgram, holdsHalt } from './program-shape.js';

/** A smaller square is too likely to be some rows that have a stray blank line below them. */
const SMALLEST_SQUARE = 3;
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

/** Parts of one width are one grid with a stray blank line, unless one is a square by itself. */
function areGrids(parts: readonly string[]): boolean {
  const grids = parts.map((part) => gridIn(part));
  const squares = grids.filter((grid) => grid && grid.width === grid.height && grid.width > 1);
  if (squares.some((grid) => grid && grid.width >= SMALLEST_SQUARE)) return true;
  if (grids.some((grid) => !grid || grid.width < 2 || grid.height < 2)) return false;
  return squares.length === grids.length || grids.some((grid) => grid?.width !== grids[0]?.width);
}

/** Lines of equally many values are one program that was wrapped, unless they are the same twice. */
function arePrograms(parts: readonly string[]): boolean {
  const countOf = (part: string): number => part.replace(/[^,]/g, '').length;
  const isWrapped = (): boolean =>
    parts.length > 2 &&
    parts[0] !== parts[1] &&
    countOf(parts[0]) === countOf(parts[1]) &&
    countOf(parts[0]) > 8;
  return parts.every(couldBeProgram) && parts.some(holdsHalt) && !isWrapped();
}

/** The parts of the data that are inputs of their own, if it has several. */
function findSeveral(text: string, data: Span): Span[] | undefined {
  const [, second] = dataLines(text, data);
  if (!second) return undefined;
  const blocks = partsOf(text, data, 0);
  const byLine = partsOf(text, data, 0, true);
  const tests = [
    [blocks, areGrids],
    // Rows may be double-spaced, or a whole grid may be one line of JSON.
    [second.gap > 0 ? partsOf(text, data, second.gap) : byLine, areGrids],
    [blocks, arePrograms],
    [byLine, arePrograms],
  ] as const;
  const found = tests.find(
    ([parts, test]) =>
      parts.length > 1 && test(parts.map(({ start, end }) => text.slice(start, end))),
  );
  return found?.[0];
}

type Part = Candidate & Span & { readonly kind: 'grids' | 'programs' | 'inputs' };

function describePart(text: string, span: Span): Part {
  const lines = { line: lineNumber(text, span.start), lastLine: lineNumber(text, span.end) };
  const grid = gridIn(text, span);
  if (grid) return { ...span, ...lines, kind: 'grids', size: sizeOfGrid(grid) };
  const list = text.slice(span.start, span.end);
  return couldBeProgram(list)
    ? { ...span, ...lines, kind: 'programs', size: sizeOfProgram(list) }
    : { ...span, ...lines, kind: 'inputs', size: 'neither a grid nor a program' };
}

/** The data, if it is one input; or the part of it that is on `line`. */
export function chooseInput(text: string, data: Span, line: number | undefined): Span {
  const several = findSeveral(text, data);
  if (!several && line === undefined) return data;
  const parts = (several ?? [data]).map((span) => describePart(text, span));
  if (line !== undefined) return candidateOn(line, parts);

  const kind = parts.every((part) => part.kind === parts[0].kind) ? parts[0].kind : 'inputs';
  const what = `this holds ${parts.length === 2 ? 'two' : parts.length} ${kind}`;
  const joining = kind === 'programs' ? 'join the lines with a comma' : 'remove the lines between';
  throw severalInputs(what, parts, `Keep only one. If they are parts of one, ${joining}.`);
}
