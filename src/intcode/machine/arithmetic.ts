import { narrow, type Value } from '../../base/value.js';

const addLarge = (a: Value, b: Value): Value => narrow(BigInt(a) + BigInt(b));
const multiplyLarge = (a: Value, b: Value): Value => narrow(BigInt(a) * BigInt(b));

// A rounded result is never a safe integer, so a safe one is exact.
export function add(a: Value, b: Value): Value {
  if (typeof a !== 'number' || typeof b !== 'number') return addLarge(a, b);
  const sum = a + b;
  return Number.isSafeInteger(sum) ? sum : addLarge(a, b);
}

export function multiply(a: Value, b: Value): Value {
  if (typeof a !== 'number' || typeof b !== 'number') return multiplyLarge(a, b);
  const product = a * b;
  // `|| 0` turns -0 into 0.
  return Number.isSafeInteger(product) ? product || 0 : multiplyLarge(a, b);
}

/** About how much memory a large value takes. */
export function bytesIn(value: bigint): number {
  const magnitude = Math.abs(Number(value));
  return Math.ceil(magnitude < Infinity ? Math.log2(magnitude) / 8 : value.toString(16).length / 2);
}
