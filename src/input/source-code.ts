// Finds a grid or a program that is written as a literal in source code. The code is never run, and no
// language is parsed: a literal is a run of numbers and punctuation that is closed on both sides.
import { errorAt, InputError } from './errors.js';
import { lineNumber, type Span } from './lines.js';
import { describeLines, isWholeProgram } from './several.js';

const SIGNS_OF_CODE =
  /^[ \t]{0,40}(?:(?:import|from|def|defn|fn|fun|func|function|let|const|var|val|package|pub|public|private|static|class|use|using|export|module|local|return|#include|\(def\w*) +[\w<{("'[*`]|[a-z_$@][\w$@.:<>[\]&*', ]{0,80}(?:=|<-)\s{0,40}\S)/im;
const COMMENT = /(?<=^|\s)(?:\/\/|#(?!define|[("[{])|-- |;;).*|\/\*[^]*?(?:\*\/|$(?![^]))/gm;
/** What wraps a row or follows a number in some language, as in `vec![`, `new int[] {` and `12L`. */
const DECORATION =
  /\b(?:vec!|(?:\w{1,12}Of|List\.of|Arrays\.asList|List|Seq|Vector|Array)(?=\()|new(?: \w{1,8})? ?\[\])|(?<=\d)(?:LL?|n|_?[iu](?:8|16|32|64|128|size))\b|(?<=^[ \t]{0,40})\|(?=\d)|\bb(?=")/gm;
const START = /(?<![\w.])-?\d/g;
const IN_LITERAL = /[\d\s,;"'`[\](){}+\\-]/;
const QUOTES = '"\'`';
/** A run with this many digits is meant as data, so it must not be passed over. */
const SURELY_DATA = 40;
const REACH = 400;

export const looksLikeSource = (text: string): boolean =>
  SIGNS_OF_CODE.test(text.slice(0, 100_000));

const blank = (part: string): string => part.replace(/[^\r\n]/g, ' ');

/** From a first number to the last that only punctuation parts from it. */
function* runsIn(code: string): Generator<Span> {
  const starts = new RegExp(START);
  for (let match; (match = starts.exec(code));) {
    let at = match.index;
    let end = match.index;
    for (; at < code.length && IN_LITERAL.test(code[at]); at++) {
      if (code[at] >= '0' && code[at] <= '9') end = at + 1;
      else if (code[at] === '\\' && /[rn]/.test(code[at + 1] ?? '')) at++;
    }
    starts.lastIndex = at;
    yield { start: match.index, end };
  }
}

/** The run as the program would see it: strings joined, and escapes resolved. */
function contentOf(run: string): string {
  return run
    .replace(/\\\r?\n[ \t]*/g, '')
    .replace(/(["'`])\s*(?:\+\s*)?\1/g, '')
    .replace(/\\r/g, '')
    .replace(/\\n/g, '\n');
}

/** How many lists have to open before the run and close after it; and whether it is one flat list. */
function nestingOf(content: string, inString: boolean): { lists: number; isFlat: boolean } {
  let depth = 0;
  let lowest = 0;
  let insideCommas = false;
  let outsideCommas = false;
  for (const character of content) {
    if (QUOTES.includes(character)) inString = !inString;
    else if ('[({'.includes(character)) depth++;
    else if ('])}'.includes(character)) lowest = Math.min(lowest, --depth);
    else if (character === ',' && inString) insideCommas = true;
    else if (character === ',') outsideCommas = true;
  }
  return {
    lists: Number(outsideCommas) - lowest,
    isFlat: lowest === 0 && !(insideCommas && outsideCommas),
  };
}

interface Literal extends Span {
  /** Its data as plain text; undefined if it is broken, or is only a part of an expression. */
  readonly data: string | undefined;
}

function literalAt(code: string, run: Span): Literal | undefined {
  if (run.end - run.start < 'a,b,c,d,e'.length) return undefined;
  const before = code
    .slice(Math.max(0, run.start - REACH), run.start)
    .replace(/\\[rn]|\\(?=\s)/g, ' ')
    .trimEnd();
  const after = code.slice(run.end, run.end + REACH).replace(/\\[rn]|\\(?=\s)/g, ' ');
  const isHeredoc =
    /(<<[<~-]?["']?\w+["']?|__END__|__DATA__|"\()[^\n]{0,40}$/.test(before) &&
    !/[=[,"']$/.test(before.replace(/["']\w+["']$/, ''));
  const inString = isHeredoc || QUOTES.includes(before.at(-1) ?? ' ');
  const content = contentOf(code.slice(run.start, run.end));
  const { lists, isFlat } = nestingOf(content, inString);

  const opening = /[\s"'`[({]*$/.exec(before.slice(-60))?.[0] ?? '';
  const [closing, next] = /^[\s,;"'`\])}]*(.?)/.exec(after) ?? [''];
  const count = (part: string, marks: RegExp): number => part.match(marks)?.length ?? 0;
  const needed = Math.max(lists, Number(!inString));
  const isClosed = isHeredoc
    ? /^,?[ \t\r]*(\n\s*([A-Z_]+\b|\)"|$)|\)"|$)/.test(after)
    : count(opening, /[[({]/g) >= needed &&
      count(closing, /[\])}]/g) >= needed &&
      (!inString || /^[\s,]*["'`]/.test(after)) &&
      next !== '+' &&
      !/\+\s*["'`]$/.test(before);

  const rows = content
    .split(isFlat && !/["'`]/.test(content) ? /\n/ : /[\])}"'`][\s,;]*[[({"'`]/)
    .filter((row) => /\d/.test(row));
  const cellsOf = (row: string): string =>
    /\d\d\D+\d|\d\D+\d\d|-/.test(row) ? '' : row.replace(/\D/g, '');
  const areNumbers = /^\d{6,}(\s*,\s*\d{6,})+$/.test(content.slice(0, 20_000));
  const grid = (areNumbers ? content.split(',') : rows).map(cellsOf);
  // A table of 0s and 1s, or a smaller one, is a solver's list of neighbours.
  const isGrid =
    grid.length > 2 &&
    /[2-9]/.test(content) &&
    grid.every((row) => row.length > 2 && row.length === grid[0].length);
  const isProgram = !isGrid && isWholeProgram(content);
  const isLarge =
    count(content.slice(0, 10 * SURELY_DATA), /\d/g) >= SURELY_DATA && /[2-9]/.test(content);
  const isBrokenGrid = grid.filter((row) => row.length > 2 && /[2-9]/.test(row)).length > 2;
  if (!isGrid && !isProgram && !isLarge && !isBrokenGrid) return undefined;
  const data = isGrid
    ? grid.join('\n')
    : isProgram && isFlat
      ? content.replace(/["'`]/g, '')
      : undefined;
  return { ...run, data: isClosed ? data : undefined };
}

/** The one grid or program in the code, as plain text, and its line. */
export function findLiteral(text: string): { data: string; line: number } {
  const code = text.replace(COMMENT, blank).replace(DECORATION, blank);
  const found: Literal[] = [];
  for (const run of runsIn(code)) {
    const literal = literalAt(code, run);
    if (literal && found.push(literal) > 9) break;
  }
  const [{ data, start } = { data: undefined, start: undefined }] = found;
  if (start === undefined)
    throw new InputError(
      'this is source code, with no grid or program written in it; name the file that it reads',
    );
  if (found.length > 1)
    throw errorAt(
      text,
      found[1].start,
      `this is source code with several lists of numbers, on ${describeLines(text, found)}`,
      'copy the one that you mean into a file',
    );
  if (data === undefined)
    throw errorAt(
      text,
      start,
      'this is source code, and these numbers are not one whole grid or program',
      'copy the data into a file of its own',
    );
  return { data, line: lineNumber(text, start) };
}
