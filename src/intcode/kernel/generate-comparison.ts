// Writes the function that finds the cells in which a machine differs from its original. It adds them to
// the log of changes, and gives where that ends now.
import { CHANGE_BYTES, ORIGINAL_AT } from './abi.js';
import { loadRegister } from './snippets.js';
import { branchIf, encodeModule, get, i32, I32, i64, loop, newLabel, set, when } from './wasm.js';
import type { Bytes, Code } from './wasm.js';

/** Most groups have no change, which one test shows. The count of dense cells is a multiple of this. */
const GROUP = [0, 1, 2, 3, 4, 5, 6, 7];

// The locals, which all count bytes.
const OFFSET = 0;
const CELL_AT = 1;
const END = 2;
const CHANGE_AT = 3;

const plus = (local: number, amount: number): Bytes => i32.add(get(local), i32.constant(amount));
const isSet = (bits: Bytes): Bytes => i32.not(i64.isZero(bits));

function differenceAt(cell: number): Bytes {
  return i64.xor(i64.load(8 * cell, get(CELL_AT)), i64.load(ORIGINAL_AT + 8 * cell, get(OFFSET)));
}

function listIfChanged(cell: number): Code {
  const address = i32.shiftRightUnsigned(plus(OFFSET, 8 * cell), i32.constant(3));
  return when(
    isSet(differenceAt(cell)),
    i64.store(0, get(CHANGE_AT), i64.load(8 * cell, get(CELL_AT))),
    i32.store(8, get(CHANGE_AT), address),
    set(CHANGE_AT, plus(CHANGE_AT, CHANGE_BYTES)),
  );
}

export function generateComparison(): Uint8Array {
  const next = newLabel();
  const anyDifference = GROUP.map(differenceAt).reduce((a, b) => i64.or(a, b));
  return encodeModule(
    [I32, I32, I32, I32],
    [
      set(CELL_AT, loadRegister('cellsAt')),
      set(CHANGE_AT, loadRegister('nextChange')),
      set(END, i32.shiftLeft(loadRegister('denseCells'), i32.constant(3))),
      loop(
        next,
        when(isSet(anyDifference), GROUP.map(listIfChanged)),
        set(CELL_AT, plus(CELL_AT, 8 * GROUP.length)),
        set(OFFSET, plus(OFFSET, 8 * GROUP.length)),
        branchIf(i32.notEqual(get(OFFSET), get(END)), next),
      ),
      get(CHANGE_AT),
    ],
  );
}
