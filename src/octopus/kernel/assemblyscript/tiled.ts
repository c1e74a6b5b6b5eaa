// Grids of any shape, as tiles of 16×8 cells. A tile settles in registers, and is visited again
// only when a neighbour lights a cell beside one of its own unlit cells.
//
// Tiles stack into strips, and strips are cut into bands of up to 32 tiles, so that one 64-bit
// mask says which tiles of a band's strip need a visit. The plane of lit cells only grows during
// a step, so threads can settle different bands at once: a stale read at a band's edge is always
// followed by a message that asks for another visit. See ../layout.ts for the memory.
import { charge, countCells, differ, flashing, majority, odd } from '../assemblyscript/planes';

let strips = 0;
let tileRows = 0;
let bandRows = 0;
let stripBytes: usize = 0;
let levelsAt: usize = 0;
let bandsAt: usize = 0;
let bandBytes: usize = 0;

// prettier-ignore
export function configure(
  stripCount: i32, tileRowCount: i32, rowsInBand: i32,
  levels: usize, bands: usize, bytesInBand: usize,
): void {
  strips = stripCount;
  tileRows = tileRowCount;
  bandRows = rowsInBand;
  stripBytes = (tileRows + 1) * 16;
  levelsAt = levels;
  bandsAt = bands;
  bandBytes = bytesInBand;
}

// A band's record is a flag that it has work, then for each strip a mask of tiles to visit and a
// mask of visits that other bands ask for. Bit n + 1 stands for the band's tile row n.
// @inline
function bandAt(band: i32): usize {
  return bandsAt + band * bandBytes;
}

// @inline
function maskAt(band: i32, strip: i32): usize {
  return bandAt(band) + 32 + strip * 16;
}

// @inline
function rowsIn(band: i32): i32 {
  return min(bandRows, tileRows - band * bandRows);
}

// @inline
function litAt(plane: usize, band: i32, strip: i32): usize {
  return plane + (strip + 1) * stripBytes + (band * bandRows + 1) * 16;
}

// @inline
function tileLevelsAt(band: i32, strip: i32): usize {
  return levelsAt + <usize>((band * strips + strip) * bandRows) * 64;
}

// @inline
function sumOfColumn1(lit: usize): v128 {
  return odd(v128.load(lit - 2), v128.load(lit), v128.load(lit + 2));
}

// @inline
function sumOfColumn2(lit: usize): v128 {
  return majority(v128.load(lit - 2), v128.load(lit), v128.load(lit + 2));
}

// @inline
function shiftedDown(above: v128, tile: v128): v128 {
  return i16x8.shuffle(above, tile, 7, 8, 9, 10, 11, 12, 13, 14);
}

// @inline
function shiftedUp(tile: v128, below: v128): v128 {
  return i16x8.shuffle(tile, below, 1, 2, 3, 4, 5, 6, 7, 8);
}

/** Lights all that can flash in one tile, and returns the cells that are new. */
// @inline
function settleTile(at: usize, levels: usize, stride: usize): v128 {
  const above = v128.load(at - 16);
  const below = v128.load(at + 16);
  const westEdge1 = i16x8.shr_u(sumOfColumn1(at - stride), 15);
  const westEdge2 = i16x8.shr_u(sumOfColumn2(at - stride), 15);
  const eastEdge1 = i16x8.shl(sumOfColumn1(at + stride), 15);
  const eastEdge2 = i16x8.shl(sumOfColumn2(at + stride), 15);
  const before = v128.load(at);
  let lit = before;
  let previous: v128;
  do {
    previous = lit;
    const north = shiftedDown(above, lit);
    const south = shiftedUp(lit, below);
    const own1 = odd(north, south, lit);
    const own2 = majority(north, south, lit);
    const west1 = v128.or(i16x8.add(own1, own1), westEdge1);
    const west2 = v128.or(i16x8.add(own2, own2), westEdge2);
    const east1 = v128.or(i16x8.shr_u(own1, 1), eastEdge1);
    const east2 = v128.or(i16x8.shr_u(own2, 1), eastEdge2);
    lit = flashing(levels, west1, own1, east1, west2, own2, east2);
  } while (differ(lit, previous));
  v128.store(at, lit);
  return v128.xor(lit, before);
}

/** Which of the three tiles beside a column must look again: bit 0 above, 1 level, 2 below. */
// @inline
function touchedBeside(fresh: i32, litBeside: i32): u64 {
  const reach = (fresh | (fresh << 1) | (fresh >> 1)) & ~litBeside & 0xff;
  return <u32>((fresh & 1) | ((<i32>(reach != 0)) << 1) | ((fresh >> 7) << 2));
}

// @inline
function touchesRow(fresh: u32, litRow: u32): u64 {
  return <u64>(((fresh | (fresh << 1) | (fresh >> 1)) & ~litRow & 0xffff) != 0);
}

function askBand(band: i32, strip: i32, row: i32): void {
  atomic.or<u64>(maskAt(band, strip) + 8, (<u64>2) << row);
  atomic.store<i32>(bandAt(band), 1);
}

/** Marks tiles for a visit. The mask's outermost bits belong to the bands above and below. */
// @inline
function mark(band: i32, strip: i32, rows: i32, mask: u64): void {
  const at = maskAt(band, strip);
  store<u64>(at, load<u64>(at) | (mask & (((<u64>2) << rows) - 2)));
  if ((mask & 1) != 0 && band > 0) askBand(band - 1, strip, bandRows - 1);
  if (mask >> (rows + 1) != 0 && (band + 1) * bandRows < tileRows) askBand(band + 1, strip, 0);
}

function settleStrip(plane: usize, band: i32, strip: i32): void {
  const stride = stripBytes;
  const rows = rowsIn(band);
  const inside = ((<u64>2) << rows) - 2;
  const firstLit = litAt(plane, band, strip);
  const firstLevels = tileLevelsAt(band, strip);
  let own = load<u64>(maskAt(band, strip));
  let west: u64 = 0;
  let east: u64 = 0;
  store<u64>(maskAt(band, strip), 0);
  do {
    let sweep = own & inside;
    own ^= sweep;
    do {
      const row = ctz(sweep) - 1;
      sweep &= sweep - 1;
      const at = firstLit + <usize>row * 16;
      const fresh = settleTile(at, firstLevels + <usize>row * 64, stride);
      const westLit = i16x8.bitmask(v128.load(at - stride));
      const eastLit = i16x8.bitmask(i16x8.shl(v128.load(at + stride), 15));
      west |= touchedBeside(i16x8.bitmask(i16x8.shl(fresh, 15)), westLit) << row;
      east |= touchedBeside(i16x8.bitmask(fresh), eastLit) << row;
      const up = touchesRow(i16x8.extract_lane_u(fresh, 0), load<u16>(at - 2));
      const down = touchesRow(i16x8.extract_lane_u(fresh, 7), load<u16>(at + 16));
      own |= ((up | (down << 2)) << row) & ~sweep;
    } while (sweep != 0);
  } while ((own & inside) != 0);
  mark(band, strip, rows, own);
  if (strip > 0) mark(band, strip - 1, rows, west);
  if (strip < strips - 1) mark(band, strip + 1, rows, east);
}

function settleBand(plane: usize, band: i32): void {
  for (let strip = 0; strip < strips; strip++) {
    const at = maskAt(band, strip);
    if (atomic.load<u64>(at + 8) != 0) store<u64>(at, load<u64>(at) | atomic.xchg<u64>(at + 8, 0));
  }
  for (let strip = 0; strip < strips;) {
    if (load<u64>(maskAt(band, strip)) != 0) settleStrip(plane, band, strip);
    strip += load<u64>(maskAt(band, strip - 1)) != 0 ? -1 : 1;
  }
}

/** Runs the cascade in bands `first` to `end`, until none of them has work. */
export function settle(plane: usize, first: i32, end: i32): void {
  for (let band = first; band < end;) {
    if (atomic.xchg<i32>(bandAt(band), 0) != 0) settleBand(plane, band);
    band += band > first && atomic.load<i32>(bandAt(band - 1)) != 0 ? -1 : 1;
  }
}

/** Asks for a visit to every tile in the bands. */
export function markAll(first: i32, end: i32): void {
  for (let band = first; band < end; band++) {
    const all = ((<u64>2) << rowsIn(band)) - 2;
    for (let strip = 0; strip < strips; strip++) store<u64>(maskAt(band, strip), all);
    store<i32>(bandAt(band), 1);
  }
}

/** Ends the step in the bands, lights the next step's first wave, and counts the flashes. */
export function finishStep(plane: usize, nextPlane: usize, first: i32, end: i32): i32 {
  const stride = stripBytes;
  let flashes = 0;
  for (let band = first; band < end; band++) {
    for (let strip = 0; strip < strips; strip++) {
      let levels = tileLevelsAt(band, strip);
      let at = litAt(plane, band, strip);
      for (const stop = at + rowsIn(band) * 16; at < stop; at += 16, levels += 64) {
        const lit = v128.load(at);
        const own1 = sumOfColumn1(at);
        const own2 = sumOfColumn2(at);
        const west1 = v128.or(i16x8.add(own1, own1), i16x8.shr_u(sumOfColumn1(at - stride), 15));
        const west2 = v128.or(i16x8.add(own2, own2), i16x8.shr_u(sumOfColumn2(at - stride), 15));
        const east1 = v128.or(i16x8.shr_u(own1, 1), i16x8.shl(sumOfColumn1(at + stride), 15));
        const east2 = v128.or(i16x8.shr_u(own2, 1), i16x8.shl(sumOfColumn2(at + stride), 15));
        const firstWave = charge(levels, lit, west1, own1, east1, west2, own2, east2);
        v128.store(at - plane + nextPlane, firstWave);
        flashes += countCells(lit);
      }
    }
  }
  markAll(first, end);
  return flashes;
}
