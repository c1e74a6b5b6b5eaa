// The compiled function's locals.

// 32-bit.
export const POINTER = 0;
/** Steps left, less a reserve: it is checked only on backward branches. */
export const FUEL = 1;
/** Where cell 0 lies in memory. */
export const CELLS = 2;
/** Where the cell at the base lies, less a bias. */
export const STACK = 3;
// 64-bit.
export const BASE = 4;
export const DENSE_CELLS = 5;
export const FIRST_TEMPORARY = 6;
