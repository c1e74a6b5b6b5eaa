// Values as they are written: sums of products of numbers, characters, names and cells.
import type { Value } from '../../base/value.js';
import { multiply } from '../machine/arithmetic.js';
import { SourceError, type Spot } from './source-errors.js';
import type { SourceReader } from './source-reader.js';

export interface Name {
  readonly kind: 'name';
  readonly name: string;
  readonly spot: Spot;
}

/** The value in a cell, which is known only when the program runs. */
export interface Cell {
  readonly kind: 'cell';
  readonly address: Expression;
  readonly spot: Spot;
}

export interface Combination {
  readonly kind: 'sum' | 'product';
  readonly parts: readonly Expression[];
  readonly spot: Spot;
}

export type Expression = Value | Name | Cell | Combination;

/** The cells that an expression reads, with those that their addresses read. */
export function cellsIn(expression: Expression): Cell[] {
  if (typeof expression !== 'object' || expression.kind === 'name') return [];
  if (expression.kind === 'cell') return [expression, ...cellsIn(expression.address)];
  return expression.parts.flatMap(cellsIn);
}

/** The terms of a sum. Anything else is its own only term. */
export function termsOf(expression: Expression): readonly Expression[] {
  const isSum = typeof expression === 'object' && expression.kind === 'sum';
  return isSum ? expression.parts : [expression];
}

const DEEPEST = 50;

export function readName(reader: SourceReader, what: string, fix = ''): Name {
  const { spot } = reader;
  const name = reader.name();
  if (name === undefined) throw reader.expected(what, fix);
  return { kind: 'name', name, spot };
}

function readFactor(reader: SourceReader, depth: number): Expression {
  const { spot } = reader;
  if (depth > DEEPEST) throw new SourceError(spot, `this is nested over ${DEEPEST} deep`);
  if (reader.take('+')) return readFactor(reader, depth + 1);
  if (reader.take('-')) return negated(readFactor(reader, depth + 1), spot);
  if (reader.take('(')) {
    const inner = readExpression(reader, depth + 1);
    reader.need(')');
    return inner;
  }
  if (reader.take('[')) {
    const address = readExpression(reader, depth + 1);
    reader.need(']');
    return { kind: 'cell', address, spot };
  }
  if (reader.next !== "'") return reader.number() ?? readName(reader, 'a number or a label');
  const codes = reader.text();
  if (codes.length === 1) return codes[0];
  throw new SourceError(spot, 'single quotes hold one character', 'use "..." in data');
}

function negated(value: Expression, spot: Spot): Expression {
  return typeof value === 'object'
    ? { kind: 'product', parts: [-1, value], spot }
    : multiply(-1, value);
}

function readProduct(reader: SourceReader, depth: number): Expression {
  const { spot } = reader;
  const parts = [readFactor(reader, depth)];
  while (reader.take('*')) parts.push(readFactor(reader, depth));
  if (reader.next === '/' && !reader.atEnd)
    throw new SourceError(reader.spot, 'there is no division', 'use +, - and *');
  return parts.length === 1 ? parts[0] : { kind: 'product', parts, spot };
}

export function readExpression(reader: SourceReader, depth = 0): Expression {
  const { spot } = reader;
  const parts = [readProduct(reader, depth)];
  for (;;) {
    if (reader.take('+')) parts.push(readProduct(reader, depth));
    else if (reader.take('-')) parts.push(negated(readProduct(reader, depth), spot));
    else return parts.length === 1 ? parts[0] : { kind: 'sum', parts, spot };
  }
}
