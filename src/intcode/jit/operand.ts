import { needsBox } from '../machine/cell.js';
import { i32, i64, type Code } from './wasm.js';

/** A value at hand: a constant, or a local that nothing further along the path assigns. */
export interface Operand {
  readonly code: Code;
  readonly constant?: bigint;
  readonly mayBeBoxed: boolean;
  /** For a comparison's result, the comparison, so that a jump can branch on it directly. */
  readonly test?: Code;
}

export function constant(value: number | bigint): Operand {
  if (needsBox(value)) throw new Error('a boxed value cannot be a constant');
  return { code: i64.constant(value), constant: BigInt(value), mayBeBoxed: false };
}

/** A cell's distance from cell 0, in bytes. */
export const byteOf = (address: Code): Code => i32.shiftLeft(i32.fromI64(address), i32.constant(3));
