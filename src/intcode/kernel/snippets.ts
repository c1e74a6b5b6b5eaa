// Pieces of WebAssembly that the interpreter and compiled code both use.
import { PLAIN_LIMIT } from '../machine/cell.js';
import { MARKED_CELLS, MARKS_AT, REGISTER } from './abi.js';
import { f64, i32, i64, type Bytes } from './wasm.js';

type Register = Exclude<keyof typeof REGISTER, 'base'>;

const ZERO = i32.constant(0);

export const loadRegister = (name: Register): Bytes => i32.load(REGISTER[name], ZERO);
export const storeRegister = (name: Register, value: Bytes): Bytes =>
  i32.store(REGISTER[name], ZERO, value);
export const addToRegister = (name: Register, amount: number): Bytes =>
  storeRegister(name, i32.add(loadRegister(name), i32.constant(amount)));

export const LOAD_BASE = i64.load(REGISTER.base, ZERO);
export const storeBase = (base: Bytes): Bytes => i64.store(REGISTER.base, ZERO, base);

export const HAS_NO_INPUT = i32.equal(loadRegister('nextInput'), loadRegister('endOfInputs'));
export const NEXT_INPUT = i64.load(0, loadRegister('nextInput'));
export const DROP_INPUT = addToRegister('nextInput', 8);
export const HAS_NO_OUTPUT_ROOM = i32.equal(
  loadRegister('nextOutput'),
  loadRegister('endOfOutputs'),
);
export const putOutput = (value: Bytes): Bytes =>
  i64.store(0, loadRegister('nextOutput'), value) + addToRegister('nextOutput', 8);

/** The place of cell `address` in memory, given that of cell 0. */
export const placeOf = (cellsAt: Bytes, address: Bytes): Bytes =>
  i32.add(cellsAt, i32.shiftLeft(i32.fromI64(address), i32.constant(3)));

export const hasMark = (address: Bytes, mark: number): Bytes =>
  i32.and(
    i32.load8(MARKS_AT, i32.and(address, i32.constant(MARKED_CELLS - 1))),
    i32.constant(mark),
  );

/** True unless -limit <= value < limit. */
export function isOutside(value: Bytes, limit: number | bigint): Bytes {
  return i64.atLeastUnsigned(i64.add(value, i64.constant(limit)), i64.constant(2n * BigInt(limit)));
}

const PLAIN = i64.constant(PLAIN_LIMIT);

/** True of a box's marker, and of a sum that needs a box. */
export function isNotPlain(value: Bytes): Bytes {
  const top = i64.shiftRightUnsigned(i64.add(value, PLAIN), i64.constant(61));
  return i64.notEqual(top, i64.constant(0));
}

/** WebAssembly has no overflow flag, but a rounded product is close enough to rule one out. */
export function productMayNotBePlain(a: Bytes, b: Bytes): Bytes {
  const estimate = f64.abs(f64.multiply(f64.fromI64(a), f64.fromI64(b)));
  return f64.atLeast(estimate, f64.constant(Number(PLAIN_LIMIT) * 0.999));
}
