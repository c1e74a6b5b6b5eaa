// A file may hold several inputs, such as an example beside the real one. The user chooses by line.
import { plural, printable } from '../base/printable.js';
import { InputError } from './errors.js';
import type { Grid } from './grid.js';

/** One of the inputs in a file. */
export interface Candidate {
  readonly line: number;
  readonly lastLine: number;
  /** The variable that holds it in source code. */
  readonly name?: string | undefined;
  /** Such as "a 10×10 grid". */
  readonly size: string;
}

/** Each host says how to choose among them. */
export class SeveralInputsError extends InputError {}

const MOST_LISTED = 12;
const MOST_IN_SENTENCE = 4;

export const sizeOfGrid = ({ width, height }: Grid): string => `a ${width}×${height} grid`;

export function sizeOfProgram(list: string): string {
  const number = /\d+/g;
  let values = 0;
  while (number.test(list)) values++;
  return `a program of ${plural(values, 'value')}`;
}

export const describeCandidate = ({ name, size }: Candidate): string =>
  name === undefined ? size : `${printable(name)}, ${size}`;

/** As in "lines 1–10 and 12–21". */
function describeLines(candidates: readonly Candidate[]): string {
  const ranges = candidates
    .slice(0, MOST_IN_SENTENCE)
    .map(({ line, lastLine }) => (line === lastLine ? `${line}` : `${line}–${lastLine}`));
  const last = candidates.length > MOST_IN_SENTENCE ? 'more' : ranges.pop();
  return `lines ${ranges.join(', ')} and ${last}`;
}

function listOf(candidates: readonly Candidate[]): string {
  const rows = candidates
    .slice(0, MOST_LISTED)
    .map((candidate) => `\n  line ${candidate.line}: ${describeCandidate(candidate)}`);
  const more = candidates.length - rows.length;
  return rows.join('') + (more > 0 ? `\n  and ${more} more` : '');
}

/** `what` is such as "this holds two grids". */
export function severalInputs(
  what: string,
  candidates: readonly Candidate[],
  fix = 'Keep only one.',
): SeveralInputsError {
  const message = `${what}, on ${describeLines(candidates)}:${listOf(candidates)}\n${fix}`;
  return new SeveralInputsError(message, { line: candidates[1].line, column: 1 });
}

/** The candidate that starts on a line, or else reaches over it. */
export function candidateOn<Found extends Candidate>(
  line: number,
  candidates: readonly Found[],
): Found {
  const starting = candidates.filter((candidate) => candidate.line === line);
  const found =
    starting.length > 0
      ? starting
      : candidates.filter((candidate) => candidate.line < line && line <= candidate.lastLine);
  if (found.length === 1) return found[0];
  if (found.length > 1)
    throw new InputError(`line ${line} holds several lists of numbers; put each on its own line`);
  throw new InputError(`no input starts on line ${line}. This file has:${listOf(candidates)}`);
}
