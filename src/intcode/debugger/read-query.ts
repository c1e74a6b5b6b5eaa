// Reads what a user asks a debugger: the assembler's operands, with comparisons, `&&` and `||`.
import { quote } from '../../base/printable.js';
import { errorAt, InputError } from '../../input/errors.js';
import type { Symbols } from '../analysis/symbols.js';
import { readExpression, termsOf } from '../assembly/expression.js';
import type { Expression, Name } from '../assembly/expression.js';
import { BASE } from '../assembly/notation.js';
import { SourceError } from '../assembly/source-errors.js';
import { SourceReader } from '../assembly/source-reader.js';
import { COMPARISONS, isFixed, type Comparison, type Query } from './query.js';

/** Names mean what they mean at the instruction at `address`. */
export interface Context {
  readonly symbols: Symbols;
  readonly address: number;
}

const SYMBOLS = Object.keys(COMPARISONS) as Comparison[];

class QueryReader {
  readonly #reader: SourceReader;

  constructor(
    private readonly text: string,
    private readonly context: Context,
  ) {
    this.#reader = new SourceReader(text, { start: 0, end: text.length }, 1);
  }

  query(): Query {
    return this.#whole(() =>
      this.#joined('||', 'any', () => this.#joined('&&', 'all', () => this.#comparison())),
    );
  }

  /** The address of a cell, which may be written with or without its brackets. */
  cell(): Query {
    return this.#whole(() => {
      const expression = readExpression(this.#reader);
      const inBrackets = typeof expression === 'object' && expression.kind === 'cell';
      return this.#address(inBrackets ? expression.address : expression);
    });
  }

  #whole(read: () => Query): Query {
    const reader = this.#reader;
    try {
      const query = read();
      if (!reader.atEnd)
        throw reader.expected('the end', reader.next === '=' ? 'compare with ==' : '');
      return query;
    } catch (error) {
      if (!(error instanceof SourceError)) throw error;
      const { offset } = error.spot;
      const isInParentheses =
        /^[<>=!&|]/.test(this.text.slice(offset)) &&
        this.text.lastIndexOf('(', offset) > this.text.lastIndexOf(')', offset);
      const fix = isInParentheses ? 'parentheses are only for arithmetic' : error.fix;
      throw errorAt(this.text, offset, error.message, fix);
    }
  }

  #joined(symbol: string, kind: 'any' | 'all', readPart: () => Query): Query {
    const parts = [readPart()];
    while (this.#reader.take(symbol)) parts.push(readPart());
    return parts.length === 1 ? parts[0] : { kind, parts };
  }

  #comparison(): Query {
    const left = this.#value(readExpression(this.#reader));
    const symbol = SYMBOLS.find((each) => this.#reader.take(each));
    if (!symbol) return left;
    return { kind: 'comparison', symbol, left, right: this.#value(readExpression(this.#reader)) };
  }

  #value(expression: Expression): Query {
    if (typeof expression !== 'object') return { kind: 'number', value: expression };
    if (expression.kind === 'name') return this.#named(expression);
    if (expression.kind === 'cell')
      return { kind: 'cell', address: this.#address(expression.address) };
    return { kind: expression.kind, parts: expression.parts.map((part) => this.#value(part)) };
  }

  /** As in source, a variable can only open an address. */
  #address(expression: Expression): Query {
    const { symbols, address } = this.context;
    const [first, ...rest] = termsOf(expression);
    const isName = typeof first === 'object' && first.kind === 'name';
    const meaning = isName ? symbols.meaningOf(first.name, address) : undefined;
    if (meaning?.kind !== 'variable') return this.#value(expression);
    const terms = [meaning.distance, ...rest].map((term) => this.#value(term));
    return { kind: 'sum', parts: [{ kind: 'base' }, ...terms] };
  }

  #named({ name, spot }: Name): Query {
    if (name === BASE) return { kind: 'base' };
    const meaning = this.context.symbols.meaningOf(name, this.context.address);
    if (!meaning) {
      const known = this.context.symbols.namesAt(this.context.address);
      const inner = known.find((each) => each.endsWith(`.${name}`));
      const fix = inner === undefined ? '' : `did you mean ${inner}?`;
      throw new SourceError(spot, `nothing here is called ${quote(name)}`, fix);
    }
    if (meaning.kind === 'variable')
      throw new SourceError(spot, `${quote(name)} is a variable`, `its value is [${name}]`);
    return { kind: 'number', value: meaning.value };
  }
}

/** This and those below throw an `InputError`. */
export const readQuery = (text: string, context: Context): Query =>
  new QueryReader(text, context).query();

/** `[total]` and `total` both give that cell's address. */
export const readCell = (text: string, context: Context): Query =>
  new QueryReader(text, context).cell();

/** A label without its brackets is an easy slip, and would make a condition that never changes. */
export function readCondition(text: string, context: Context): Query {
  const query = readQuery(text, context);
  if (!isFixed(query)) return query;
  throw new InputError("the condition reads no cell; a cell's value is in brackets, as in [x] > 3");
}

/** The first and the last cell of `A..B`, `[A]..[B]` or `[A..B]`. Undefined for any other text. */
export function readRange(text: string, context: Context): [Query, Query] | undefined {
  const [, first, last] = /^(.*?)\.\.(.*)$/.exec(text.trim()) ?? [];
  if (first === undefined) return undefined;
  const sharesBrackets = first.split('[').length > first.split(']').length;
  return sharesBrackets
    ? [readCell(`${first}]`, context), readCell(`[${last}`, context)]
    : [readCell(first, context), readCell(last, context)];
}
