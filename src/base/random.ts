/** A seeded source of whole numbers from 0 up to, and without, `bound`. */
export type Random = (bound: number) => number;

function scramble(bits: number): number {
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

/**
 * The sfc32 generator, with a separate stream for each pair of safe integers. It is ours rather
 * than a dependency's because people keep seeds: a seed must give the same grid in every release.
 */
export function seededRandom(seed: number, stream = 0): Random {
  let a = scramble(seed | 0);
  let b = scramble(stream ^ 0x9e3779b9);
  let c = scramble((seed / 2 ** 32) ^ scramble((stream / 2 ** 32) | 0));
  let counter = 1;
  const random: Random = (bound) => {
    const bits = (a + b + counter) | 0;
    counter = (counter + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + bits) | 0;
    return Math.floor(((bits >>> 0) / 2 ** 32) * bound);
  };
  for (let round = 0; round < 12; round++) random(1);
  return random;
}

export function freshSeed(): number {
  return Math.floor(Math.random() * 1e9);
}
