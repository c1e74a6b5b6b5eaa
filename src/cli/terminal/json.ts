import { finish, type Work } from '../../base/work.js';
import { print, printing } from './output.js';

/** `JSON.stringify` leaves these as they are, and a terminal may act on them. */
const RAW_CONTROLS = /[\x7f-\x9f\u2028\u2029]/g;

function* pieces(value: unknown): Generator<string, void, void> {
  if (typeof value === 'bigint') {
    yield `"${value}"`;
  } else if (typeof value !== 'object' || value === null) {
    yield JSON.stringify(value ?? null).replace(
      RAW_CONTROLS,
      (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, '0')}`,
    );
  } else if (Symbol.iterator in value) {
    let separator = '[';
    for (const item of value as Iterable<unknown>) {
      yield separator;
      if (typeof item === 'bigint') yield `"${item}"`;
      else yield* pieces(item);
      separator = ',';
    }
    yield separator === '[' ? '[]' : ']';
  } else {
    let separator = '{';
    for (const [key, field] of Object.entries(value)) {
      if (field === undefined) continue;
      yield `${separator}${JSON.stringify(key)}:`;
      yield* pieces(field);
      separator = ',';
    }
    yield separator === '{' ? '{}' : '}';
  }
}

/**
 * Prints an object on one line. A `bigint` becomes a decimal string, and any iterable an array. It
 * streams, since a machine's memory can be larger than the longest string.
 */
export function* printingJson(object: object): Work<void> {
  yield* printing(pieces(object));
  print('\n');
}

export const printJson = (object: object): void => finish(printingJson(object));

export function* asBigints(values: Iterable<number | bigint>): Generator<bigint, void, void> {
  for (const value of values) yield BigInt(value);
}
