// Programs, inputs and addresses as callers of the library pass them.
import { MAX_PROGRAM_CELLS, PROGRAM_TOO_LARGE } from '../base/limits.js';
import { toValue, type Value } from '../base/value.js';
import { decode } from '../input/decode.js';
import { InputError } from '../input/errors.js';
import { readPuzzle } from '../input/read.js';
import { isAssembly } from './assembly/is-assembly.js';

/** A program's cells, its text, or the bytes of its file. */
export type Program = string | Uint8Array | readonly (number | bigint)[];

/** The checked cells of a program. */
export function cellsOf(program: Program): readonly Value[] {
  if (typeof program === 'string' || program instanceof Uint8Array) {
    const text = decode(program);
    if (isAssembly(text)) throw new InputError('this is assembly source; pass it through assemble');
    return readPuzzle(text, 'intcode').program;
  }
  if (!Array.isArray(program))
    throw new TypeError("a program must be text, a file's bytes or an array of integers");
  if (program.length > MAX_PROGRAM_CELLS) throw new RangeError(PROGRAM_TOO_LARGE);
  const cells: Value[] = [];
  for (let at = 0; at < program.length; at++) cells.push(toValue(program[at], 'a cell'));
  return cells;
}

/** One value, several, or text. */
export type Input = number | bigint | string | Iterable<number | bigint>;

export function valuesOf(input: Input): Value[] {
  if (typeof input === 'string')
    return [...input].map((character) => character.codePointAt(0) ?? 0);
  const list = typeof input === 'object' && input !== null ? [...input] : [input];
  return list.map((value) => toValue(value, 'an input'));
}

export function toAddress(address: number | bigint): number {
  const value = toValue(address, 'an address');
  if (typeof value === 'number' && value >= 0) return value;
  throw new RangeError('an address must be from 0 to 2^53 - 1');
}
