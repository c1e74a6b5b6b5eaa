// Grids of a few vectors, with every state kept, so that a repeat is seen the first time round.
//
// A vector's 64-bit lanes have slots side by side, each a row and a wall. Rows are dealt out to the
// vectors in turn, so the rows above and below a vector's are the vectors before and after it. Only
// the first and the last vector need their slots shifted. See ../medium.ts for the memory.
// prettier-ignore
import {
  charge, countCells, differ, firstWave, flashing, fromEast, fromWest, majority, odd, sideways1, sideways2,
} from '../assemblyscript/planes';

const ENERGY: usize = 0;
const LIT: usize = 0x2000;
const NEXT_LIT: usize = 0x3000;
/** For each hash of a state, the last step that had it. Stale entries do no harm: each is checked. */
const SEEN: usize = 0x8000;
const HASH_BITS = 14;
const TOTALS: usize = 0x10000;
const STATES: usize = 0x30000;

let width = 0;
let height = 0;
let vectors = 0;
let slotsInLane = 0;
/** Set by `simulate`. */
export let synced = false;
export let period = 0;
export let cycleStart = 0;

// @inline
function stateAt(step: i32): usize {
  return STATES + step * vectors * 64;
}

/** Where a row's lane is in a plane, and its first bit there. */
// @inline
function laneOf(y: i32): usize {
  return y / vectors < slotsInLane ? 0 : 8;
}

// @inline
function bitOf(y: i32): u64 {
  return ((y / vectors) % slotsInLane) * (width + 1);
}

export function loadGrid(columns: i32, rows: i32, vectorCount: i32, slots: i32): void {
  width = columns;
  height = rows;
  vectors = vectorCount;
  slotsInLane = slots;
  memory.fill(STATES, 0, vectors * 64);
  for (let y = 0; y < height; y++) {
    const lane = STATES + (y % vectors) * 64 + laneOf(y);
    for (let x = 0; x < width; x += 16) {
      const levels = i8x16.add(v128.load(ENERGY + y * width + x), i8x16.splat(6));
      for (let bit = 0; bit < 4; bit++) {
        const cells: u64 =
          i8x16.bitmask(i16x8.shl(levels, 7 - bit)) & ((1 << min(16, width - x)) - 1);
        store<u64>(lane + bit * 16, load<u64>(lane + bit * 16) | (cells << (bitOf(y) + x)));
      }
    }
  }
}

export function storeGrid(step: i32): void {
  for (let y = 0; y < height; y++) {
    const lane = stateAt(step) + (y % vectors) * 64 + laneOf(y);
    for (let x = 0; x < width; x++) {
      let level: u64 = 0;
      for (let bit = 0; bit < 4; bit++)
        level |= ((load<u64>(lane + bit * 16) >> (bitOf(y) + x)) & 1) << bit;
      store<u8>(ENERGY + y * width + x, level - 6);
    }
  }
}

function isSame(a: i32, b: i32): bool {
  for (let at: usize = 0; at < <usize>vectors * 64; at += 16) {
    if (differ(v128.load(stateAt(a) + at), v128.load(stateAt(b) + at))) return false;
  }
  return true;
}

// @inline
function halves(low: u64, high: u64): v128 {
  return i64x2.replace_lane(i64x2.splat(low), 1, high);
}

/** Takes up to `limit` steps, and stops at a sync or a repeat. Returns the steps taken. */
export function simulate(limit: i32): i32 {
  const columns = width;
  const slotBits = columns + 1;
  const lastSlot = (slotsInLane - 1) * slotBits;
  const row = ~(<u64>0) >> (64 - columns);
  const end = <usize>vectors * 16;
  const zero = i64x2.splat(0);
  let firsts: u64 = 0;
  for (let slot = 0; slot < slotsInLane; slot++) firsts |= (<u64>1) << (slot * slotBits);
  const firstColumn = i64x2.splat(firsts);
  const laterSlots = i64x2.splat((firsts - 1) * row);
  const earlierSlots = i64x2.splat((firsts * row) & ~(row << lastSlot));
  const firstOfSecondLane = halves(0, row);
  const lastOfFirstLane = halves(row << lastSlot, 0);
  // Where the last row lies, for a wrapped grid.
  const bottom = <usize>((height - 1) % vectors) * 16;
  const bottomLane = laneOf(height - 1);
  const bottomBit = bitOf(height - 1);
  const bottomRow = bottomLane ? halves(0, row << bottomBit) : halves(row << bottomBit, 0);

  let lit = LIT;
  let next = NEXT_LIT;
  for (let at: usize = 0; at < end; at += 16) v128.store(lit + at, firstWave(STATES + at * 4));
  synced = false;
  period = 0;
  for (let step = 1; step <= limit; step++) {
    const levels = stateAt(step - 1);
    const nextLevels = stateAt(step);
    let count = 0;
    let hash = zero;
    // Sweeps light cells until one finds nothing new. Then a last sweep charges the levels.
    for (let isSettled = false, isCharged = false; !isCharged;) {
      const first = v128.load(lit);
      const last = v128.load(lit + end - 16);
      let north = v128.or(
        v128.and(i64x2.shl(last, slotBits), laterSlots),
        v128.and(i64x2.shr_u(i32x4.shuffle(last, last, 2, 3, 0, 1), lastSlot), firstOfSecondLane),
      );
      const belowLast = v128.or(
        v128.and(i64x2.shr_u(first, slotBits), earlierSlots),
        v128.and(i64x2.shl(i32x4.shuffle(first, first, 2, 3, 0, 1), lastSlot), lastOfFirstLane),
      );
      v128.store(lit + end, belowLast);
      let belowBottom = zero;
      if (WRAP) {
        north = v128.or(
          north,
          halves((load<u64>(lit + bottom + bottomLane) >> bottomBit) & row, 0),
        );
        belowBottom = v128.and(i64x2.splat(load<u64>(lit) << bottomBit), bottomRow);
      }

      let fresh = zero;
      let own = first;
      for (let at: usize = 0; at < end; at += 16) {
        const following = v128.load(lit + at, 16);
        const south = WRAP && at == bottom ? v128.or(following, belowBottom) : following;
        const own1 = odd(own, south, north);
        const own2 = majority(own, south, north);
        const west1 = fromWest(sideways1(own1, own), firstColumn, columns);
        const east1 = fromEast(sideways1(own1, own), firstColumn, columns);
        const west2 = sideways2(fromWest(own2, firstColumn, columns));
        const east2 = sideways2(fromEast(own2, firstColumn, columns));
        const from = levels + at * 4;
        if (isSettled) {
          const to = nextLevels + at * 4;
          v128.store(next + at, charge(from, to, own, west1, own1, east1, west2, own2, east2));
          count += countCells(own);
          hash = i64x2.add(
            i64x2.add(hash, i64x2.shl(hash, 3)),
            v128.xor(v128.load(to), v128.load(to, 32)),
          );
        } else {
          const more = flashing(from, west1, own1, east1, west2, own2, east2);
          fresh = v128.or(fresh, v128.xor(more, own));
          v128.store(lit + at, more);
        }
        north = own;
        own = following;
      }
      isCharged = isSettled;
      isSettled = !v128.any_true(fresh);
    }
    const used = lit;
    lit = next;
    next = used;

    store<i32>(TOTALS + step * 4, load<i32>(TOTALS + step * 4 - 4) + count);
    synced = count == width * height;
    if (synced || repeats(step, hash)) return step;
  }
  return limit;
}

// @inline
function repeats(step: i32, hash: v128): bool {
  const golden: u64 = 0x9e3779b97f4a7c15;
  const mixed =
    (<u64>i64x2.extract_lane(hash, 0) * golden + <u64>i64x2.extract_lane(hash, 1)) * golden;
  const entry = SEEN + <usize>(mixed >> (64 - HASH_BITS)) * 2;
  const earlier: i32 = load<u16>(entry);
  store<u16>(entry, step);
  if (earlier >= step || !isSame(earlier, step)) return false;
  // A stale entry may name any earlier turn of the cycle, and a lost one may have hidden its start.
  period = 1;
  while (!isSame(step - period, step)) period++;
  cycleStart = step - period;
  while (cycleStart > 0 && isSame(cycleStart - 1, cycleStart - 1 + period)) cycleStart--;
  return true;
}
