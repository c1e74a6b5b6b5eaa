// A cell is a 64-bit integer, seen from JavaScript as two 32-bit words and shared as it is with
// compiled code. A value outside ±2^60 is "boxed": the cell holds a marker, and the value lives
// elsewhere. The markers are placed so that they compare correctly with any plain cell, and so
// that no sum involving one falls back inside the plain range.
import { narrow, type Value } from '../../base/value.js';

export const PLAIN_LIMIT = 1n << 60n;
/** The high words of the markers, 2^62 and -2^61. */
const BOXED_POSITIVE = 0x4000_0000;
const BOXED_NEGATIVE = -0x2000_0000;
const SAFE_HIGH = 2 ** 21;

export function needsBox(value: Value): value is bigint {
  return typeof value === 'bigint' && (value >= PLAIN_LIMIT || value < -PLAIN_LIMIT);
}

/** The cell's value, or undefined if it is boxed. */
export function loadCell(words: Int32Array, cell: number): Value | undefined {
  const low = words[2 * cell];
  const high = words[2 * cell + 1];
  if (high === low >> 31) return low;
  if (high < SAFE_HIGH && high > -SAFE_HIGH) return high * 2 ** 32 + (low >>> 0);
  if (high === BOXED_POSITIVE || high === BOXED_NEGATIVE) return undefined;
  return narrow((BigInt(high) << 32n) + BigInt(low >>> 0));
}

/** The cells from `first` up to `end`, of which none is boxed. */
export function loadCells(words: Int32Array, first: number, end: number): Value[] {
  const values = new Array<Value>(end - first);
  for (let cell = first; cell < end; cell++) values[cell - first] = loadCell(words, cell) as Value;
  return values;
}

export function storeCell(words: Int32Array, cell: number, value: Value): void {
  if (typeof value === 'number') {
    words[2 * cell] = value;
    words[2 * cell + 1] = (value | 0) === value ? value >> 31 : Math.floor(value / 2 ** 32);
  } else if (needsBox(value)) {
    words[2 * cell] = 0;
    words[2 * cell + 1] = value > 0n ? BOXED_POSITIVE : BOXED_NEGATIVE;
  } else {
    words[2 * cell] = Number(BigInt.asIntN(32, value));
    words[2 * cell + 1] = Number(value >> 32n);
  }
}
