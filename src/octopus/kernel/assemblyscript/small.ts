// Grids up to 10×10, whole in one vector. Each 64-bit lane holds five rows of 11 bits, the last a
// wall. The second lane is upside down, so the lanes meet at their fifth rows. A wrapped
// grid is split in its middle, so that they also meet at their first rows.
// prettier-ignore
import {
  charge, countCells, differ, firstWave, flashing, fromEast, fromWest, majority, odd, sideways1, sideways2,
} from '../assemblyscript/planes';

const ROW_BITS = 11;
const PART_1_STEPS = 100;

// Memory: the energies, then states of four planes each.
const ENERGY: usize = 0;
const START: usize = 128;
const NOW: usize = 192;
const LANDMARK: usize = 256;

let cells = 0;
let columns = 0;
/** The rows that the two lanes stand for, and those of the first lane. */
let rows = 10;
let half = 5;
/** Set by `simulate`. */
export let flashes: f64 = 0;
export let partOneFlashes: f64 = 0;
export let period = 0;
export let synced = false;

// @inline
function rowOffset(y: i32): u64 {
  return (y < half ? y : rows - 1 - y) * ROW_BITS;
}

// @inline
function rowMask(y: i32): u64 {
  return (<u64>0x3ff) << rowOffset(y);
}

export function loadGrid(width: i32, height: i32): void {
  cells = width * height;
  columns = width;
  rows = WRAP ? height : 10;
  half = (rows + 1) / 2;
  const walls = i64x2.splat(0);
  for (let plane: usize = 0; plane < 64; plane += 16) v128.store(START + plane, walls);
  for (let y = 0; y < height; y++) {
    const levels = i8x16.add(v128.load(ENERGY + y * width), i8x16.splat(6));
    for (let bit = 0; bit < 4; bit++) {
      const row: u64 = i8x16.bitmask(i16x8.shl(levels, 7 - bit)) & ((1 << width) - 1);
      const lane = START + bit * 16 + (y < half ? 0 : 8);
      store<u64>(lane, load<u64>(lane) | (row << rowOffset(y)));
    }
  }
  rewind();
}

export function storeGrid(width: i32): void {
  for (let cell = 0; cell < cells; cell++) {
    const y = cell / width;
    let level: u64 = 0;
    for (let bit = 0; bit < 4; bit++) {
      const lane = load<u64>(NOW + bit * 16 + (y < half ? 0 : 8));
      level |= ((lane >> (rowOffset(y) + (cell % width))) & 1) << bit;
    }
    store<u8>(ENERGY + cell, level - 6);
  }
}

// @inline
function copyState(to: usize, from: usize): void {
  for (let plane: usize = 0; plane < 64; plane += 16)
    v128.store(to + plane, v128.load(from + plane));
}

// @inline
function sameState(a: usize, b: usize): bool {
  for (let plane: usize = 0; plane < 64; plane += 16) {
    if (differ(v128.load(a + plane), v128.load(b + plane))) return false;
  }
  return true;
}

export function rewind(): void {
  copyState(NOW, START);
}

/** Takes up to `limit` steps. With `watch`, stops at a sync or a repeat. Returns the steps taken. */
function stepState(state: usize, limit: i32, watch: bool): i32 {
  const width = columns;
  const isOdd = WRAP && rows % 2 == 1;
  const innerRows = i64x2.splat(isOdd ? 0 : rowMask(half - 1));
  // With an odd number of rows, the first lane has one more than the second.
  const longerEnd = i64x2(isOdd ? rowMask(half - 1) : 0, 0);
  const shorterEnd = i64x2(0, isOdd ? rowMask(half) : 0);
  const outerRows = i64x2.splat(0x3ff);
  const firstColumn = i64x2.splat(0x100200400801);
  let lit = firstWave(state);
  let total: i64 = 0;
  let steps = 0;
  // Brent's method: compare with a landmark that moves up at each power of two.
  let landmarkStep = 0;
  period = 0;
  synced = false;
  if (watch) copyState(LANDMARK, state);

  while (steps < limit) {
    let count = 0;
    while (true) {
      const swapped = i32x4.shuffle(lit, lit, 2, 3, 0, 1);
      let outer = i64x2.shl(lit, ROW_BITS);
      let inner = v128.or(i64x2.shr_u(lit, ROW_BITS), v128.and(swapped, innerRows));
      if (WRAP) outer = v128.or(outer, v128.and(swapped, outerRows));
      if (isOdd) {
        inner = v128.or(inner, v128.and(i64x2.shl(swapped, ROW_BITS), longerEnd));
        inner = v128.or(inner, v128.and(i64x2.shr_u(swapped, ROW_BITS), shorterEnd));
      }
      const own1 = odd(lit, outer, inner);
      const own2 = majority(lit, outer, inner);
      const west1 = fromWest(sideways1(own1, lit), firstColumn, width);
      const east1 = fromEast(sideways1(own1, lit), firstColumn, width);
      const west2 = sideways2(fromWest(own2, firstColumn, width));
      const east2 = sideways2(fromEast(own2, firstColumn, width));
      const more = flashing(state, west1, own1, east1, west2, own2, east2);
      if (!differ(more, lit)) {
        count = countCells(lit);
        lit = charge(state, state, lit, west1, own1, east1, west2, own2, east2);
        break;
      }
      lit = more;
    }
    total += count;
    steps++;
    if (!watch) continue;
    if (steps == PART_1_STEPS) partOneFlashes = <f64>total;
    if (count == cells) {
      synced = true;
      break;
    }
    if (sameState(state, LANDMARK)) {
      period = steps - landmarkStep;
      break;
    }
    if ((steps & (steps - 1)) == 0) {
      copyState(LANDMARK, state);
      landmarkStep = steps;
    }
  }
  flashes = <f64>total;
  return steps;
}

export function simulate(limit: i32, watch: bool): i32 {
  return stepState(NOW, limit, watch);
}

/** Walks two copies of the grid, one period apart, until they agree. */
export function findCycleStart(knownPeriod: i32): i32 {
  rewind();
  copyState(LANDMARK, START);
  stepState(NOW, knownPeriod, false);
  let start = 0;
  for (; !sameState(NOW, LANDMARK); start++) {
    stepState(NOW, 1, false);
    stepState(LANDMARK, 1, false);
  }
  return start;
}
