import { i64, type Bytes } from '../kernel/wasm.js';
import { needsBox } from '../machine/cell.js';

/** A value at hand: a constant, or a local that nothing further along the path assigns. */
export interface Operand {
  readonly code: Bytes;
  readonly constant?: bigint;
  readonly mayBeBoxed: boolean;
  /** For a comparison's result, the comparison, so that a jump can branch on it directly. */
  readonly test?: Bytes;
}

export function constant(value: number | bigint): Operand {
  if (needsBox(value)) throw new Error('a boxed value cannot be a constant');
  return { code: i64.constant(value), constant: BigInt(value), mayBeBoxed: false };
}
