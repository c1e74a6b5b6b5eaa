// Reads the pieces of one line of assembly source.
import { errorAt, ValueTooLargeError, type InputError } from '../../input/errors.js';
import { VALUE_TOO_LARGE } from '../../base/limits.js';
import type { Span } from '../../input/lines.js';
import { quote } from '../../base/printable.js';
import { parseValue, type Value } from '../../base/value.js';
import { ESCAPES } from './notation.js';

const SPACE = /\s*/y;
const NAME = /[\p{L}_][\p{L}\d_.]*/uy;
const DIGITS = /\d+/y;

export class SourceReader {
  readonly #line: string;
  readonly #start: number;
  #at = 0;

  constructor(
    private readonly source: string,
    { start, end }: Span,
  ) {
    this.#line = source.slice(start, end);
    this.#start = start;
    this.#match(SPACE);
  }

  /** Where the next piece starts, in the whole source. */
  get offset(): number {
    return this.#start + this.#at;
  }

  get endOfLastPiece(): number {
    return this.#start + this.#line.slice(0, this.#at).trimEnd().length;
  }

  get next(): string {
    return this.#line[this.#at] ?? '';
  }

  get atEnd(): boolean {
    return ';#'.includes(this.next) || this.#line.startsWith('//', this.#at);
  }

  expected(what: string, fix = ''): InputError {
    const piece = /^([\p{L}\d_.]+|.)/u.exec(this.#line.slice(this.#at, this.#at + 30))?.[0] ?? '';
    const found = this.atEnd ? 'the end of the line' : quote(piece);
    return errorAt(this.source, this.offset, `expected ${what}, found ${found}`, fix);
  }

  take(symbol: string): boolean {
    if (this.next !== symbol) return false;
    this.#at++;
    this.#match(SPACE);
    return true;
  }

  name(): string | undefined {
    const name = this.#match(NAME);
    this.#match(SPACE);
    return name;
  }

  number(): Value | undefined {
    const start = this.#at;
    const digits = this.#match(DIGITS);
    if (digits === undefined) return undefined;
    if (/[\p{L}_.]/u.test(this.next)) {
      this.#at = start;
      throw this.expected('a whole decimal number');
    }
    const value = parseValue(digits);
    if (value === undefined) {
      throw errorAt(this.source, this.#start + start, VALUE_TOO_LARGE, '', ValueTooLargeError);
    }
    this.#match(SPACE);
    return value;
  }

  /** The character codes of the text in the quotes that come next. */
  text(): number[] {
    const opening = this.offset;
    const mark = this.#line[this.#at++];
    const codes: number[] = [];
    while (this.next !== mark) {
      let code = this.#line.codePointAt(this.#at);
      if (code === undefined) throw errorAt(this.source, opening, 'this quote is never closed');
      this.#at += code > 0xffff ? 2 : 1;
      if (code === 92) {
        if (!(this.next in ESCAPES)) throw this.expected('n, r, t, 0, a quote or \\ after \\');
        code = ESCAPES[this.#line[this.#at++]].charCodeAt(0);
      }
      codes.push(code);
    }
    this.take(mark);
    return codes;
  }

  #match(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.#at;
    const match = pattern.exec(this.#line)?.[0];
    this.#at += match?.length ?? 0;
    return match;
  }
}
