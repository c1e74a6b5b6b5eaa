// One pass writes the cells, and notes each use of a label. The labels' values are added at the end.
import { MAX_PROGRAM_CELLS, PROGRAM_TOO_LARGE, VALUE_TOO_LARGE } from '../../base/limits.js';
import { plural, quote } from '../../base/printable.js';
import { isWithinLimit, type Value } from '../../base/value.js';
import { decode, refuseOtherFormats } from '../../input/decode.js';
import { errorAt, InputError, ValueTooLargeError } from '../../input/errors.js';
import { lineNumber, lines, type Span } from '../../input/lines.js';
import { add, multiply } from '../machine/arithmetic.js';
import {
  encode,
  IMMEDIATE,
  OPERATIONS,
  parameterCount,
  POSITION,
  RELATIVE,
  type Mode,
  type Operation,
} from '../machine/instructions.js';
import { BASE } from './notation.js';
import { SourceReader } from './source-reader.js';

const STATEMENTS = [...OPERATIONS.map(({ mnemonic }) => mnemonic), 'data', 'zeros'].join(', ');

/** One statement: where it stands in the source, and the cells that it became. */
export interface SourceSpan extends Span {
  /** Counted from 1. */
  readonly line: number;
  readonly address: number;
  readonly size: number;
}

export interface Assembly {
  readonly cells: readonly Value[];
  /** Each label's address, in the order of the source. */
  readonly labels: ReadonlyMap<string, number>;
  /** In the order of the source, which is also that of the addresses. */
  readonly spans: readonly SourceSpan[];
}

class Assembler {
  readonly #cells: Value[] = [];
  readonly #labels = new Map<string, { address: number; offset: number }>();
  readonly #spans: SourceSpan[] = [];
  readonly #uses: { name: string; sign: number; cell: number; offset: number }[] = [];

  constructor(private readonly source: string) {}

  assemble(): Assembly {
    let number = 0;
    for (const line of lines(this.source)) {
      number++;
      // A code fence, left over from a post or a README.
      if (!this.source.startsWith('```', line.start))
        this.#line(new SourceReader(this.source, line), number);
    }
    if (this.#cells.length === 0) throw new InputError('the source is empty');
    for (const { name, sign, cell, offset } of this.#uses) {
      const label = this.#labels.get(name);
      if (!label) throw errorAt(this.source, offset, `the label ${quote(name)} is never defined`);
      this.#addTo(cell, sign * label.address, offset);
    }
    const labels = new Map([...this.#labels].map(([name, { address }]) => [name, address]));
    return { cells: this.#cells, labels, spans: this.#spans };
  }

  #line(reader: SourceReader, line: number): void {
    while (!reader.atEnd) {
      const { offset } = reader;
      const name = reader.name();
      if (name === undefined) {
        throw reader.expected(
          'a label or an instruction',
          /[\d-]/.test(reader.next) ? 'put "data" before plain numbers' : '',
        );
      }
      if (reader.take(':')) {
        this.#define(name, offset);
        continue;
      }
      const address = this.#cells.length;
      this.#statement(reader, name, offset);
      if (!reader.atEnd) throw reader.expected('a comma or the end of the line');
      const size = this.#cells.length - address;
      this.#spans.push({ line, start: offset, end: reader.endOfLastPiece, address, size });
    }
  }

  #define(name: string, offset: number): void {
    if (name === BASE)
      throw errorAt(this.source, offset, `"${BASE}" is the relative base, not a label`);
    const earlier = this.#labels.get(name);
    if (earlier) {
      const line = lineNumber(this.source, earlier.offset);
      throw errorAt(
        this.source,
        offset,
        `the label ${quote(name)} is already defined on line ${line}`,
      );
    }
    this.#labels.set(name, { address: this.#cells.length, offset });
  }

  #statement(reader: SourceReader, name: string, offset: number): void {
    const keyword = name.toLowerCase();
    const operation = OPERATIONS.find(({ mnemonic }) => mnemonic === keyword);
    if (operation) return this.#instruction(reader, operation);
    if (keyword === 'zeros') {
      const count = reader.number();
      if (count === undefined) throw reader.expected('how many zeros');
      for (let made = 0; made < count; made++) this.#emit(0, offset);
    } else if (keyword === 'data') {
      do {
        if (reader.next === '"') for (const code of reader.text()) this.#emit(code, offset);
        else this.#sum(reader, false);
      } while (reader.take(',') && !reader.atEnd);
    } else {
      throw errorAt(
        this.source,
        offset,
        `unknown instruction ${quote(name)}`,
        `use one of ${STATEMENTS}`,
      );
    }
  }

  #instruction(reader: SourceReader, operation: Operation): void {
    const word = this.#emit(0, reader.offset);
    const count = parameterCount(operation);
    const takes = `${operation.mnemonic} takes ${plural(count, 'operand')}`;
    const modes: Mode[] = [];
    while (modes.length < count) {
      if (modes.length > 0 && !reader.take(',')) throw reader.expected('a comma', takes);
      if (reader.take('[')) {
        modes.push(this.#sum(reader, true) ? RELATIVE : POSITION);
        if (!reader.take(']')) throw reader.expected('"]"');
      } else if (operation.writes && modes.length === count - 1) {
        throw reader.expected('a cell to write to', 'put its address in brackets, as in [9]');
      } else {
        this.#sum(reader, false);
        modes.push(IMMEDIATE);
      }
    }
    if (!reader.atEnd) throw reader.expected('the end of the line', takes);
    this.#cells[word] = encode(operation, modes);
  }

  /** Emits a sum of numbers, characters and labels as one cell. Tells if it started from the base. */
  #sum(reader: SourceReader, inBrackets: boolean): boolean {
    const cell = this.#emit(0, reader.offset);
    const nextSign = (): number => (reader.take('-') ? -1 : reader.take('+') ? 1 : 0);
    let isRelative = false;
    for (
      let sign = nextSign() || 1, isFirst = true;
      sign !== 0;
      sign = nextSign(), isFirst = false
    ) {
      const { offset } = reader;
      const name = reader.name();
      if (name === undefined) {
        this.#addTo(cell, multiply(sign, this.#literal(reader)), offset);
      } else if (name !== BASE) {
        this.#uses.push({ name, sign, cell, offset });
      } else if (inBrackets && isFirst && sign > 0) {
        isRelative = true;
      } else {
        throw errorAt(this.source, offset, `"${BASE}" can only open an address`, 'as in [base+1]');
      }
    }
    return isRelative;
  }

  #literal(reader: SourceReader): Value {
    const { offset } = reader;
    if (reader.next === "'") {
      const codes = reader.text();
      if (codes.length === 1) return codes[0];
      throw errorAt(this.source, offset, 'single quotes hold one character', 'use "..." in data');
    }
    const number = reader.number();
    if (number === undefined) throw reader.expected('a number or a label');
    return number;
  }

  #emit(value: Value, offset: number): number {
    if (this.#cells.length >= MAX_PROGRAM_CELLS)
      throw errorAt(this.source, offset, PROGRAM_TOO_LARGE);
    return this.#cells.push(value) - 1;
  }

  #addTo(cell: number, value: Value, offset: number): void {
    this.#cells[cell] = add(this.#cells[cell], value);
    if (isWithinLimit(this.#cells[cell])) return;
    throw errorAt(this.source, offset, VALUE_TOO_LARGE, '', ValueTooLargeError);
  }
}

export function assembleSource(input: string | Uint8Array): Assembly {
  const source = decode(input);
  refuseOtherFormats(source);
  return new Assembler(source).assemble();
}
