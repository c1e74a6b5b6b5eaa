// A frame of an Intcode run as lines of text: memory, the look-ups as arrows, and the sentence.
import { printable, shorten } from '../base/printable.js';
import { arrowsOf, marksOf } from './look-ups.js';
import { addressesInPlay, type Recording, type RunFrame, type ShownCell } from './run-frames.js';
import { inColour, type Terminal } from './terminal.js';
import type { Theme } from './theme.js';

const LONGEST_VALUE = 12;
/** Below memory: a blank line, the heading, three arrows, the sentence and the output. */
const LINES_OF_WORDS = 7;

function cut(value: string, length: number): string {
  return value.length > length ? `${value.slice(0, Math.max(0, length - 1))}…` : value;
}

function inRows(cells: readonly ShownCell[], columns: number): ShownCell[][] {
  const rows: ShownCell[][] = [];
  for (const [at, cell] of cells.entries()) {
    const follows = at > 0 && cells[at - 1].address === cell.address - 1;
    if (follows && cell.address % columns !== 0) rows[rows.length - 1].push(cell);
    else rows.push([cell]);
  }
  return rows;
}

function drawMemory(
  frame: RunFrame,
  cells: readonly ShownCell[],
  digits: number,
  terminal: Terminal,
  theme: Theme,
): string[] {
  const marks = marksOf(frame, frame.phase);
  const margin = String(cells[cells.length - 1].address).length;
  const fitting = Math.floor((terminal.columns - margin - 1) / (digits + 2));
  const columns = [12, 8, 4].find((count) => count <= fitting) ?? Math.max(1, fitting);
  const drawCell = ({ address, value }: ShownCell): string => {
    const mark = marks.get(address);
    const text = cut(String(value), digits);
    // Brackets tell the marks apart without colour too.
    const marked = !mark ? `${text} ` : mark.isSolid ? `[${text}]` : `(${text})`;
    const room = ' '.repeat(digits + 2 - marked.length);
    if (!mark) return room + marked;
    const tone = theme.tones[mark.tone];
    return (
      room +
      (mark.isSolid
        ? inColour(marked, terminal.depth, theme.onAccent, tone)
        : inColour(marked, terminal.depth, tone))
    );
  };

  const rows = inRows(cells, columns);
  const inPlay = addressesInPlay(frame);
  const distanceOf = (row: ShownCell[]): number =>
    row.some(({ address }) => inPlay.includes(address))
      ? 0
      : Math.abs(row[0].address - frame.pointer);
  const nearest = rows.toSorted((a, b) => distanceOf(a) - distanceOf(b));
  const shown = new Set(nearest.slice(0, Math.max(1, terminal.rows + 1 - LINES_OF_WORDS)));
  return rows
    .filter((row) => shown.has(row))
    .map((row) =>
      `${String(row[0].address).padStart(margin)}:${row.map(drawCell).join('')}`.trimEnd(),
    );
}

function drawArrows(
  { plan, phase }: RunFrame,
  { columns, depth }: Terminal,
  theme: Theme,
): string[] {
  if (!plan) return [];
  return arrowsOf(plan, phase).map(({ from, to, tone }) => {
    const index = from - plan.address - 1;
    const parameter = shorten(String(plan.parameters[index]));
    const isWrite = tone === 'written';
    const value = shorten(String((isWrite ? plan.write : plan.reads[index])?.value));
    const line = `  cell ${from} holds ${parameter} ──> cell ${to} ${isWrite ? 'gets' : 'holds'} ${value}`;
    return inColour(cut(line, columns), depth, theme.tones[tone]);
  });
}

/** Draws the frames of one recording, with columns that are wide enough for all of them. */
export function runPainterFor(
  { frames, wholeSize }: Recording,
  theme: Theme,
): (frame: RunFrame, terminal: Terminal) => string[] {
  const cellsOf = (frame: RunFrame): readonly ShownCell[] =>
    wholeSize === undefined ? frame.inPlay : frame.first.slice(0, wholeSize);
  const longestIn = (frame: RunFrame): number =>
    Math.max(...cellsOf(frame).map(({ value }) => String(value).length));
  const digits = Math.min(LONGEST_VALUE, Math.max(...frames.map(longestIn)));
  return (frame, terminal) => {
    const line = (text: string): string => cut(printable(text), terminal.columns);
    return [
      ...drawMemory(frame, cellsOf(frame), digits, terminal, theme),
      '',
      line(frame.heading),
      ...drawArrows(frame, terminal, theme),
      line(frame.sentence),
      ...(frame.output === '' ? [] : [line(`output: ${frame.output}`)]),
    ];
  };
}
