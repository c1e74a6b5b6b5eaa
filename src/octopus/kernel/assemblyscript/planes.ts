// Arithmetic on 128 cells at once. Each cell has one bit in each of four planes, which together
// hold its level: energy + 6. A cell then flashes exactly when level + 1 + flashing neighbours
// carries out of four bits. Walls have level 0, which never does.
//
// The order of flashes does not change a step's result, so a kernel may repeat `flashing` until
// nothing new joins, and `charge` the levels once at the end.

// @inline
export function odd(a: v128, b: v128, c: v128): v128 {
  return v128.xor(v128.xor(a, b), c);
}

// @inline
export function majority(a: v128, b: v128, c: v128): v128 {
  return v128.or(v128.and(a, b), v128.and(v128.xor(a, b), c));
}

// @inline
export function differ(a: v128, b: v128): bool {
  return v128.any_true(v128.xor(a, b));
}

// @inline
export function countCells(plane: v128): i32 {
  return <i32>(popcnt(i64x2.extract_lane(plane, 0)) + popcnt(i64x2.extract_lane(plane, 1)));
}

/** What a column gives the one beside it: its two-bit sum, or without diagonals only its middle cell. */
// @inline
export function sideways1(sum1: v128, middle: v128): v128 {
  return DIAGONALS ? sum1 : middle;
}

// @inline
export function sideways2(sum2: v128): v128 {
  return DIAGONALS ? sum2 : i64x2.splat(0);
}

/**
 * The cells that flash. The flashes around each cell come as three two-bit sums: of the column to
 * its west, its own column, and the column to its east.
 */
// @inline
// prettier-ignore
export function flashing(
  levels: usize,
  west1: v128, own1: v128, east1: v128,
  west2: v128, own2: v128, east2: v128,
): v128 {
  const carry2 = v128.or(odd(west1, east1, own1), v128.load(levels));
  const spill2 = majority(west1, east1, own1);
  const sum2 = odd(west2, east2, own2);
  const spill4 = majority(west2, east2, own2);
  const carry4 = majority(v128.load(levels, 16), carry2, v128.xor(sum2, spill2));
  const more4 = v128.and(sum2, spill2);
  const carry8 = majority(v128.load(levels, 32), v128.xor(spill4, more4), carry4);
  return majority(v128.load(levels, 48), v128.and(spill4, more4), carry8);
}

/** Ends a step: writes the new levels to `to`, and returns the first wave of the next step. */
// @inline
// prettier-ignore
export function charge(
  levels: usize, to: usize,
  flashed: v128,
  west1: v128, own1: v128, east1: v128,
  west2: v128, own2: v128, east2: v128,
): v128 {
  const level1 = v128.load(levels);
  const level2 = v128.load(levels, 16);
  const level4 = v128.load(levels, 32);
  const level8 = v128.load(levels, 48);
  const spill2 = majority(west1, east1, own1);
  const sum2 = odd(west2, east2, own2);
  const count1 = odd(west1, east1, own1);
  const count2 = v128.xor(sum2, spill2);
  const count4 = v128.xor(majority(west2, east2, own2), v128.and(sum2, spill2));
  const carry2 = v128.or(count1, level1);
  const carry4 = majority(level2, carry2, count2);

  // A cell that did not flash has a new level from 7 to 15. A cell that did goes back to 6.
  const charging = v128.andnot(v128.or(level4, level8), flashed);
  const new1 = v128.andnot(charging, v128.xor(count1, level1));
  const new2 = v128.and(charging, odd(level2, carry2, count2));
  const new4 = v128.and(charging, odd(level4, count4, carry4));
  // Below 8, the 4 bit is set, so any further 4 or 8 carries into the 8 bit.
  const gain4 = v128.or(majority(west2, east2, own2), v128.or(v128.and(sum2, spill2), carry4));
  const new8 = v128.and(charging, v128.or(level8, gain4));
  v128.store(to, new1);
  v128.store(to, v128.or(new2, flashed), 16);
  v128.store(to, v128.or(new4, flashed), 32);
  v128.store(to, new8, 48);
  return v128.and(v128.and(new1, new2), v128.and(new4, new8));
}

// @inline
export function firstWave(levels: usize): v128 {
  const low = v128.and(v128.load(levels), v128.load(levels, 16));
  return v128.and(low, v128.and(v128.load(levels, 32), v128.load(levels, 48)));
}

// These two are for rows that lie side by side in a 64-bit lane, with a wall between them.
// @inline
export function fromWest(rows: v128, firstColumn: v128, width: i32): v128 {
  const inside = i64x2.shl(rows, 1);
  return WRAP ? v128.or(inside, v128.and(i64x2.shr_u(rows, width - 1), firstColumn)) : inside;
}

// @inline
export function fromEast(rows: v128, firstColumn: v128, width: i32): v128 {
  const inside = i64x2.shr_u(rows, 1);
  return WRAP ? v128.or(inside, i64x2.shl(v128.and(rows, firstColumn), width - 1)) : inside;
}
