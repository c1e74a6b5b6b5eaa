// What compiled code and its host agree on: the linear memory, and the function's locals.

/** Instructions at or past this address are always interpreted. */
export const CODE_CELLS = 2 ** 20;

export const POINTER_AT = 0;
export const BASE_AT = 8;
/** For each address, 16 bits: the number of the region that starts there, or 0. */
export const ENTRIES_AT = 64;
/** For each address, a byte that is 1 if the cell's value is baked into the code. */
export const GUARDS_AT = ENTRIES_AT + 2 * CODE_CELLS;
export const CELLS_AT = 2 ** 22;

/** Compiled code runs only while the base is this small, so that it cannot overflow in a slice. */
export const BASE_LIMIT = 2 ** 40;

// Parameters.
export const POINTER = 0;
/** Steps left. It is checked only on backward branches, so the host holds some in reserve. */
export const FUEL = 1;
export const DENSE_CELLS_IN = 2;
export const BASE_IN = 3;
// Locals.
export const STACK = 4;
export const BASE = 5;
export const DENSE_CELLS = 6;
export const FIRST_TEMPORARY = 7;
