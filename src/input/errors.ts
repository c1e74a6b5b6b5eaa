import { lineEnd, lineNumber, lineStart } from './lines.js';
import { printable } from '../base/printable.js';

const EXCERPT_REACH = 36;

/** @internal The parts of a message that shows a spot, for a host that lays them out itself. */
export interface Excerpt {
  readonly cause: string;
  readonly before: string;
  readonly after: string;
  readonly fix: string;
}

/** Input that cannot be read. The message names the cause, shows the spot and suggests a fix. */
export class InputError extends Error {
  override readonly name: string = 'InputError';
  /** The line at fault, counted from 1; undefined when the input is wrong as a whole. */
  readonly line: number | undefined;
  /** The column at fault, counted from 1. */
  readonly column: number | undefined;
  /** @internal The message without its line and column. */
  declare readonly detail: string;
  /** @internal */
  declare readonly excerpt: Excerpt | undefined;
  /** @internal Each error by itself, where the message lists several. */
  declare readonly each: readonly InputError[] | undefined;

  constructor(message: string, spot?: { readonly line: number; readonly column: number }) {
    super(spot ? `line ${spot.line}, column ${spot.column}: ${message}` : message);
    this.line = spot?.line;
    this.column = spot?.column;
    Object.defineProperty(this, 'detail', { value: message });
  }
}

/** Well-formed input that holds a value too large for the machine. */
export class ValueTooLargeError extends InputError {}

/** A grid with ragged rows that may be a program. Each host says how to have it read as one. */
export class MayBeProgramError extends InputError {}

/** An error that points at `offset` in the user's text. */
export function errorAt(
  text: string,
  offset: number,
  cause: string,
  fix = '',
  kind = InputError,
): InputError {
  const start = lineStart(text, offset);
  const from = Math.max(start, offset - EXCERPT_REACH);
  const end = lineEnd(text, offset);
  const to = Math.min(end, offset + EXCERPT_REACH);
  const show = (part: string): string => printable(part.replaceAll('\t', ' '));
  const before = (from > start ? '...' : '') + show(text.slice(from, offset));
  const after = show(text.slice(offset, to)) + (to < end ? '...' : '');
  const pointer = `${' '.repeat(before.length)}^ ${fix}`.trimEnd();
  const spot = { line: lineNumber(text, offset), column: offset - start + 1 };
  const error = new kind(`${cause}\n  ${before}${after}\n  ${pointer}`, spot);
  return Object.defineProperty(error, 'excerpt', { value: { cause, before, after, fix } });
}

/** The same error, for a text that is part of a longer one and has `lines` lines above it. */
export function movedDown(error: InputError, lines: number): InputError {
  const { line, column = 1, detail, excerpt } = error;
  const Kind = error.constructor as typeof InputError;
  if (line === undefined) return error;
  const moved = new Kind(detail, { line: line + lines, column });
  return Object.defineProperty(moved, 'excerpt', { value: excerpt });
}

/** An error that points where `first` does, and whose message goes on with the others. */
export function withOthers(first: InputError, others: readonly InputError[]): InputError {
  if (others.length === 0) return first;
  const all = movedDown(first, 0);
  all.message = [first, ...others].map(({ message }) => message).join('\n');
  return Object.defineProperty(all, 'each', { value: [first, ...others] });
}

/** The error's message, led by the name of the file that it is about. */
export function inFile(file: string, error: InputError): string {
  if (error.each) return error.each.map((one) => inFile(file, one)).join('\n');
  return `${printable(file)}${error.line === undefined ? ':' : ','} ${error.message}`;
}

/** @internal An error's cause and fix on one line, for where there is no room to show the spot. */
export function inBrief({ excerpt, detail }: InputError): string {
  return excerpt ? [excerpt.cause, excerpt.fix].filter(Boolean).join('; ') : detail;
}
