// Tells a grid from a program by how its numbers are laid out.
import { InputError } from './errors.js';
import type { Span } from './lines.js';
import { scan } from './scan.js';

/** No instruction has this many digits, so lines of them are rows even if they end in commas. */
const LONGER_THAN_AN_INSTRUCTION = 6;

/** Counts the tokens in each row, for one way of telling where rows end. */
class RowCounter {
  rows = 0;
  width = 0;
  #inRow = 0;
  #ragged = false;

  add(startsRow: boolean): void {
    if (startsRow || this.rows === 0) {
      this.#ragged = !this.even;
      this.rows++;
      this.#inRow = 0;
    }
    this.#inRow++;
    if (this.rows === 1) this.width++;
  }

  get even(): boolean {
    return !this.#ragged && this.#inRow === this.width;
  }
}

export interface Shape {
  readonly puzzle: 'octopus' | 'intcode';
  /** Where a grid's rows end: after each run of digits, each line or each bracketed list. */
  readonly rowsBy: 'token' | 'line' | 'bracket';
  readonly tokens: number;
  readonly digits: number;
  /** Laid out like a grid, but with a ragged row or a cell past 9. */
  readonly nearlyGrid: boolean;
}

export function shapeOf(text: string, data: Span): Shape {
  const byLine = new RowCounter();
  const byBracket = new RowCounter();
  let tokens = 0;
  let digits = 0;
  let shortest = Infinity;
  let longest = 0;
  let signed = false;
  let bare = true;
  let quoted = true;
  scan(text, data, (token) => {
    const length = token.end - token.start - token.commas;
    tokens++;
    digits += length;
    shortest = Math.min(shortest, length);
    longest = Math.max(longest, length);
    signed ||= token.signed;
    bare &&= !token.afterSeparator && !token.bracketed && (tokens === 1 || token.afterLineBreak);
    quoted &&= token.quoted && text[token.start - 1] !== ',' && text[token.end] !== ',';
    byLine.add(token.afterLineBreak);
    byBracket.add(token.afterBracket);
  });
  if (tokens === 0) throw new InputError('the input is empty: it holds no numbers');

  const rows = byBracket.rows > 1 ? byBracket : byLine;
  const digitRows = longest === 1 && rows.rows > 1 && (rows.width > 1 || rows === byBracket);
  const stringRows = quoted && shortest === longest;
  const longRows = byLine.rows === tokens && shortest >= LONGER_THAN_AN_INSTRUCTION;
  const tokenRows = !digitRows && (bare || stringRows || longRows);
  const isGrid = !signed && (tokenRows || (digitRows && rows.even));
  const listRows = rows === byBracket ? 'bracket' : 'line';
  return {
    puzzle: isGrid ? 'octopus' : 'intcode',
    rowsBy: tokenRows || (longest > 1 && rows.rows === 1) ? 'token' : listRows,
    tokens,
    digits,
    nearlyGrid: !isGrid && !signed && (digitRows || byBracket.rows > 1 || (quoted && shortest > 2)),
  };
}
