import { MAX_VALUE_BITS } from './limits.js';

/**
 * An exact integer: a `number` while it is a safe one, and a `bigint` only beyond. Each integer
 * has one form, so `===` compares them, and small values never pay for `bigint`.
 */
export type Value = number | bigint;

const MAX_SAFE = BigInt(Number.MAX_SAFE_INTEGER);
const TOO_LARGE = 1n << BigInt(MAX_VALUE_BITS);
const TOO_SMALL = -TOO_LARGE;
const MAX_DIGITS = Math.ceil(MAX_VALUE_BITS * Math.log10(2));

export function narrow(integer: bigint): Value {
  return integer <= MAX_SAFE && integer >= -MAX_SAFE ? Number(integer) : integer;
}

export function isWithinLimit(value: Value): boolean {
  return typeof value === 'number' || (value < TOO_LARGE && value > TOO_SMALL);
}

/** Reads a signed run of digits; undefined if it is past the limit for one value. */
export function parseValue(digits: string): Value | undefined {
  // Adding 0 turns -0 into 0.
  if (digits.length < 16) return Number(digits) + 0;
  if (digits.replace(/^[+-]?0*/, '').length > MAX_DIGITS) return undefined;
  const value = narrow(BigInt(digits));
  return isWithinLimit(value) ? value : undefined;
}

/** Checks an integer that a caller of the library passed. */
export function toValue(integer: number | bigint, name: string): Value {
  if (Number.isSafeInteger(integer)) return (integer as number) + 0;
  if (typeof integer === 'bigint') {
    if (isWithinLimit(integer)) return narrow(integer);
    throw new RangeError(`${name} is larger than the limit of 65,536 bits`);
  }
  const kind =
    typeof integer === 'string' ? 'the text ' : Array.isArray(integer) ? 'the list ' : '';
  throw new RangeError(`${name} must be a safe integer or a bigint, not ${kind}${String(integer)}`);
}

/** Checks a count or a budget that a caller of the library passed. */
export function toCount(count: number | bigint, name: string): number {
  if (count === Infinity) return count;
  if (toValue(count, name) < 0) throw new RangeError(`${name} must not be negative`);
  return Number(count);
}
