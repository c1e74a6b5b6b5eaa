// Grids of any shape, as tiles of 16×8 cells. A tile settles in registers, and is visited again
// only when a neighbour lights a cell beside one of its own unlit cells.
//
// Tiles stack into strips, and strips are cut into bands of up to 32 tiles, so that one 64-bit
// mask says which tiles of a band's strip need a visit. The plane of lit cells only grows during
// a step, so threads can settle different bands at once: a stale read at a band's edge is always
// followed by a message that asks for another visit. See ../layout.ts for the memory.
// prettier-ignore
import {
  charge, countCells, differ, flashing, majority, odd, sideways1, sideways2,
} from '../assemblyscript/planes';

let strips = 0;
let tileRows = 0;
let bandRows = 0;
let stripBytes: usize = 0;
let levelsAt: usize = 0;
let bandsAt: usize = 0;
let bandBytes: usize = 0;
/** The last strip and the last row of tiles may be partly walls. These are where their cells end. */
let lastColumn = 0;
let lastRow = 0;

// prettier-ignore
export function configure(
  width: i32, height: i32, rowsInBand: i32,
  levels: usize, bands: usize, bytesInBand: usize,
): void {
  strips = (width + 15) >> 4;
  tileRows = (height + 7) >> 3;
  lastColumn = (width - 1) & 15;
  lastRow = (height - 1) & 7;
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

// A wrapped grid's edges are joined where a tile reads its neighbours. These flags say which it is on.
const TOP = 1;
const BOTTOM = 2;
const LEFT = 4;
const RIGHT = 8;

// @inline
function edgesOf(band: i32, strip: i32, row: i32): i32 {
  if (!WRAP) return 0;
  const tileRow = band * bandRows + row;
  return (
    (tileRow == 0 ? TOP : 0) |
    (tileRow == tileRows - 1 ? BOTTOM : 0) |
    (strip == 0 ? LEFT : 0) |
    (strip == strips - 1 ? RIGHT : 0)
  );
}

// @inline
function westOf(at: usize, stride: usize, edges: i32): usize {
  return WRAP && edges & LEFT ? at + (strips - 1) * stride : at - stride;
}

// @inline
function eastOf(at: usize, stride: usize, edges: i32): usize {
  return WRAP && edges & RIGHT ? at - (strips - 1) * stride : at + stride;
}

/** The last column of the tile to the west, moved to where it borders the first. */
// @inline
function westEdge(rows: v128, edges: i32): v128 {
  return WRAP && edges & LEFT ? i16x8.shr_u(rows, lastColumn) : i16x8.shr_u(rows, 15);
}

// @inline
function eastEdge(rows: v128, edges: i32): v128 {
  const edge = i16x8.shl(rows, 15);
  return WRAP && edges & RIGHT ? i16x8.shr_u(edge, 15 - lastColumn) : edge;
}

// @inline
function lastRowOnly(rows: v128): v128 {
  return v128.and(rows, i16x8.eq(i16x8(0, 1, 2, 3, 4, 5, 6, 7), i16x8.splat(<i16>lastRow)));
}

/** The rows above a tile's, and the rows below them, with any that lie across an edge. */
// @inline
function withNorth(rows: v128, at: usize, edges: i32): v128 {
  if (!WRAP || !(edges & TOP)) return rows;
  return i16x8.replace_lane(rows, 0, load<i16>(at + (tileRows - 1) * 16 + lastRow * 2));
}

// @inline
function withSouth(rows: v128, at: usize, edges: i32): v128 {
  if (!WRAP || !(edges & BOTTOM)) return rows;
  return v128.or(rows, lastRowOnly(v128.load16_splat(at - (tileRows - 1) * 16)));
}

// @inline
function sumOfColumn1(at: usize, edges: i32): v128 {
  const north = withNorth(v128.load(at - 2), at, edges);
  return odd(north, v128.load(at), withSouth(v128.load(at + 2), at, edges));
}

// @inline
function sumOfColumn2(at: usize, edges: i32): v128 {
  const north = withNorth(v128.load(at - 2), at, edges);
  return majority(north, v128.load(at), withSouth(v128.load(at + 2), at, edges));
}

// @inline
function beside1(at: usize, edges: i32): v128 {
  return DIAGONALS ? sumOfColumn1(at, edges) : v128.load(at);
}

// @inline
function beside2(at: usize, edges: i32): v128 {
  return DIAGONALS ? sumOfColumn2(at, edges) : i64x2.splat(0);
}

// @inline
function westwards(rows: v128, edge: v128): v128 {
  return v128.or(i16x8.add(rows, rows), edge);
}

// @inline
function eastwards(rows: v128, edge: v128): v128 {
  return v128.or(i16x8.shr_u(rows, 1), edge);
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
function settleTile(at: usize, levels: usize, west: usize, east: usize, edges: i32): v128 {
  const above = v128.load(at - 16);
  const below = v128.load(at + 16);
  const westEdge1 = westEdge(beside1(west, edges), edges);
  const westEdge2 = westEdge(beside2(west, edges), edges);
  const eastEdge1 = eastEdge(beside1(east, edges), edges);
  const eastEdge2 = eastEdge(beside2(east, edges), edges);
  const northEdge = withNorth(i64x2.splat(0), at, edges);
  const southEdge = withSouth(i64x2.splat(0), at, edges);
  const before = v128.load(at);
  let lit = before;
  let previous: v128;
  do {
    previous = lit;
    const north = WRAP ? v128.or(shiftedDown(above, lit), northEdge) : shiftedDown(above, lit);
    const south = WRAP ? v128.or(shiftedUp(lit, below), southEdge) : shiftedUp(lit, below);
    const own1 = odd(north, south, lit);
    const own2 = majority(north, south, lit);
    const west1 = westwards(sideways1(own1, lit), westEdge1);
    const west2 = sideways2(westwards(own2, westEdge2));
    const east1 = eastwards(sideways1(own1, lit), eastEdge1);
    const east2 = sideways2(eastwards(own2, eastEdge2));
    lit = flashing(levels, west1, own1, east1, west2, own2, east2);
  } while (differ(lit, previous));
  v128.store(at, lit);
  return v128.xor(lit, before);
}

// @inline
function leftColumn(tile: v128): i32 {
  return i16x8.bitmask(i16x8.shl(tile, 15));
}

// @inline
function rightColumn(tile: v128, isLastStrip: i32): i32 {
  return i16x8.bitmask(WRAP && isLastStrip ? i16x8.shl(tile, 15 - lastColumn) : tile);
}

/** Which of the three tiles beside a column must look again: bit 0 above, 1 level, 2 below. */
// @inline
function touchedBeside(fresh: i32, litBeside: i32, edges: i32): u64 {
  if (!DIAGONALS) return (<u64>((fresh & ~litBeside) != 0)) << 1;
  const bottom = WRAP && edges & BOTTOM ? lastRow : 7;
  const reach = (fresh | (fresh << 1) | (fresh >> 1)) & ~litBeside & 0xff;
  return <u32>((fresh & 1) | ((<i32>(reach != 0)) << 1) | ((fresh >> bottom) << 2));
}

// @inline
function touchesRow(fresh: u32, litRow: u32): u64 {
  const reach = DIAGONALS ? fresh | (fresh << 1) | (fresh >> 1) : fresh;
  return <u64>((reach & ~litRow & 0xffff) != 0);
}

function askBand(band: i32, strip: i32, row: i32): void {
  atomic.or<u64>(maskAt(band, strip) + 8, (<u64>2) << row);
  atomic.store<i32>(bandAt(band), 1);
}

function markAcrossEdge(from: i32, band: i32, strip: i32, row: i32): void {
  const at = maskAt(band, strip);
  if (band == from) store<u64>(at, load<u64>(at) | ((<u64>2) << row));
  else askBand(band, strip, row);
}

/** Marks tiles for a visit. The mask's outermost bits belong to the bands above and below. */
// @inline
function mark(band: i32, strip: i32, rows: i32, mask: u64): void {
  const at = maskAt(band, strip);
  store<u64>(at, load<u64>(at) | (mask & (((<u64>2) << rows) - 2)));
  if ((mask & 1) != 0 && band > 0) askBand(band - 1, strip, bandRows - 1);
  if (mask >> (rows + 1) != 0 && (band + 1) * bandRows < tileRows) askBand(band + 1, strip, 0);
  if (!WRAP) return;
  const lastBand = (tileRows - 1) / bandRows;
  if ((mask & 1) != 0 && band == 0) markAcrossEdge(band, lastBand, strip, rowsIn(lastBand) - 1);
  if (mask >> (rows + 1) != 0 && band == lastBand) markAcrossEdge(band, 0, strip, 0);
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
      const edges = edgesOf(band, strip, <i32>row);
      const westAt = westOf(at, stride, edges);
      const eastAt = eastOf(at, stride, edges);
      const fresh = settleTile(at, firstLevels + <usize>row * 64, westAt, eastAt, edges);
      const westLit = rightColumn(v128.load(westAt), edges & LEFT);
      west |= touchedBeside(leftColumn(fresh), westLit, edges) << row;
      east |=
        touchedBeside(rightColumn(fresh, edges & RIGHT), leftColumn(v128.load(eastAt)), edges) <<
        row;
      const up = touchesRow(i16x8.extract_lane_u(fresh, 0), load<u16>(at - 2));
      const down =
        WRAP && edges & BOTTOM
          ? <u64>v128.any_true(lastRowOnly(fresh))
          : touchesRow(i16x8.extract_lane_u(fresh, 7), load<u16>(at + 16));
      own |= ((up | (down << 2)) << row) & ~sweep;
    } while (sweep != 0);
  } while ((own & inside) != 0);
  mark(band, strip, rows, own);
  if (strip > 0) mark(band, strip - 1, rows, west);
  else if (WRAP) mark(band, strips - 1, rows, west);
  if (strip < strips - 1) mark(band, strip + 1, rows, east);
  else if (WRAP) mark(band, 0, rows, east);
}

function settleBand(plane: usize, band: i32): void {
  for (let strip = 0; strip < strips; strip++) {
    const at = maskAt(band, strip);
    if (atomic.load<u64>(at + 8) != 0) store<u64>(at, load<u64>(at) | atomic.xchg<u64>(at + 8, 0));
  }
  for (let strip = 0; strip < strips;) {
    while (load<u64>(maskAt(band, strip)) != 0) settleStrip(plane, band, strip);
    strip += load<u64>(maskAt(band, strip - 1)) != 0 ? -1 : 1;
    if (WRAP && strip == strips && load<u64>(maskAt(band, 0)) != 0) strip = 0;
  }
}

/** Runs the cascade in bands `first` to `end`, until none of them has work. */
export function settle(plane: usize, first: i32, end: i32): void {
  for (let band = first; band < end;) {
    if (atomic.xchg<i32>(bandAt(band), 0) != 0) settleBand(plane, band);
    band += band > first && atomic.load<i32>(bandAt(band - 1)) != 0 ? -1 : 1;
    if (WRAP && band == end && atomic.load<i32>(bandAt(first)) != 0) band = first;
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
      for (let row = 0, rows = rowsIn(band); row < rows; row++, at += 16, levels += 64) {
        const edges = edgesOf(band, strip, row);
        const west = westOf(at, stride, edges);
        const east = eastOf(at, stride, edges);
        const lit = v128.load(at);
        const own1 = sumOfColumn1(at, edges);
        const own2 = sumOfColumn2(at, edges);
        const west1 = westwards(sideways1(own1, lit), westEdge(beside1(west, edges), edges));
        const west2 = sideways2(westwards(own2, westEdge(beside2(west, edges), edges)));
        const east1 = eastwards(sideways1(own1, lit), eastEdge(beside1(east, edges), edges));
        const east2 = sideways2(eastwards(own2, eastEdge(beside2(east, edges), edges)));
        const firstWave = charge(levels, levels, lit, west1, own1, east1, west2, own2, east2);
        v128.store(at - plane + nextPlane, firstWave);
        flashes += countCells(lit);
      }
    }
  }
  markAll(first, end);
  return flashes;
}
