// One step in true waves, which tiles that settle in place do not give. A cell is a byte, and the
// grid has a border of walls: negative bytes, which never reach 10.

const FLASH: i8 = 10;

// @inline
function nudge(at: usize, tail: usize): usize {
  const energy = load<u8>(at) + 1;
  store<u8>(at, energy);
  // Always written, but kept only if the cell flashes, which saves a branch that nothing predicts.
  store<u32>(tail, at);
  return tail + ((<usize>(energy == <u8>FLASH)) << 2);
}

/** The walls of a wrapped grid stand for the cells across from them. */
// @inline
function nudgeBeside(at: usize, tail: usize, across: usize): usize {
  return nudge(WRAP && load<i8>(at) < 0 ? load<usize>(across + (at << 2)) : at, tail);
}

/**
 * The cells are the first `size` bytes, a multiple of 16, in rows of `stride`. Returns the number of
 * flashes, and leaves their places at `queue` and their waves at `waves`, both in reading order.
 * For a wrapped grid, `across` has the place that each wall stands for.
 */
export function step(size: usize, stride: usize, queue: usize, waves: usize, across: usize): i32 {
  let tail = queue;
  for (let at: usize = 0; at < size; at += 16) {
    const energy = i8x16.add(v128.load(at), i8x16.splat(1));
    v128.store(at, energy);
    for (let lit = i8x16.bitmask(i8x16.eq(energy, i8x16.splat(FLASH))); lit; lit &= lit - 1) {
      store<u32>(tail, at + ctz(lit));
      tail += 4;
    }
  }

  for (let head = queue, wave = 1; head < tail; wave++) {
    for (const waveEnd = tail; head < waveEnd; head += 4) {
      const at = load<usize>(head);
      store<u32>(waves + (at << 2), wave);
      tail = nudgeBeside(at - 1, nudgeBeside(at - stride, tail, across), across);
      tail = nudgeBeside(at + stride, nudgeBeside(at + 1, tail, across), across);
      if (!DIAGONALS) continue;
      tail = nudgeBeside(at - stride + 1, nudgeBeside(at - stride - 1, tail, across), across);
      tail = nudgeBeside(at + stride + 1, nudgeBeside(at + stride - 1, tail, across), across);
    }
  }

  let flashes = 0;
  for (let at: usize = 0; at < size; at += 16) {
    const energy = v128.load(at);
    const flashed = i8x16.gt_s(energy, i8x16.splat(FLASH - 1));
    const wallCharge = v128.and(i8x16.lt_s(energy, i8x16.splat(0)), i8x16.splat(0x7f));
    v128.store(at, v128.andnot(energy, v128.or(flashed, wallCharge)));
    for (let lit = i8x16.bitmask(flashed); lit; lit &= lit - 1, flashes++) {
      const place = at + ctz(lit);
      store<u32>(queue + (flashes << 2), place);
      store<u32>(waves + (flashes << 2), load<u32>(waves + (place << 2)));
    }
  }
  return flashes;
}
