import { errorAt, InputError } from './errors.js';
import { GRID_TOO_LARGE, MAX_GRID_CELLS } from '../base/limits.js';
import type { Span } from './lines.js';
import { plural, quote } from '../base/printable.js';
import { scan } from './scan.js';
import { shapeOf, type Shape } from './shape.js';

/** A rectangle of octopuses. */
export interface Grid {
  readonly width: number;
  readonly height: number;
  /** Each cell's energy, 0 to 9, row after row. */
  readonly energy: Uint8Array;
}

/** The usual file, read in one pass: equal rows of digits, each ended by a line feed. */
export function readCleanGrid(text: string): Grid | undefined {
  const width = text.indexOf('\n');
  const height = Math.ceil(text.length / (width + 1));
  if (width < 1 || width * height > MAX_GRID_CELLS) return undefined;
  const energy = new Uint8Array(width * height);
  for (let cell = 0, at = 0; cell < energy.length; at++) {
    for (const rowEnd = at + width; at < rowEnd; at++) {
      const digit = text.charCodeAt(at) - 48;
      if (!(digit >= 0 && digit <= 9)) return undefined;
      energy[cell++] = digit;
    }
    if (at < text.length && text.charCodeAt(at) !== 10) return undefined;
  }
  return { width, height, energy };
}

export function readGrid(text: string, data: Span, { rowsBy, digits }: Shape): Grid {
  if (digits > MAX_GRID_CELLS) throw new InputError(GRID_TOO_LARGE);
  const energy = new Uint8Array(digits);
  let cells = 0;
  let width = 0;
  let height = 0;
  let rowEnd = 0;

  const endRow = (): void => {
    width ||= cells;
    const length = cells - width * height++;
    if (length === width) return;
    const cause = `this row has ${plural(length, 'cell')}, but the first row has ${width}`;
    const fix = length < width ? 'is a digit missing, such as a leading 0?' : 'is a digit extra?';
    throw errorAt(text, length < width ? rowEnd : rowEnd - 1, cause, fix);
  };

  scan(text, data, ({ start, end, signed, afterLineBreak, afterBracket }) => {
    const startsRow = rowsBy === 'token' || (rowsBy === 'line' ? afterLineBreak : afterBracket);
    if (startsRow && cells > 0) endRow();
    if (signed || (rowsBy !== 'token' && end - start > 1)) {
      const cause = `expected an energy level from 0 to 9, found ${quote(text.slice(start, end))}`;
      throw errorAt(text, start, cause);
    }
    for (let at = start; at < end; at++)
      if (text[at] !== ',') energy[cells++] = text.charCodeAt(at) - 48;
    rowEnd = end;
  });
  endRow();
  return { width, height, energy };
}

/** The grid that a part of the text is, if it is one. */
export function gridIn(
  text: string,
  part: Span = { start: 0, end: text.length },
): Grid | undefined {
  try {
    const shape = shapeOf(text, part);
    return shape.puzzle === 'octopus' ? readGrid(text, part, shape) : undefined;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
