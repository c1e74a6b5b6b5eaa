export function gcd(a: number, b: number): number {
  return b > 0 ? gcd(b, a % b) : a;
}

export function lcm(a: number, b: number): number {
  return a % b === 0 ? a : (a / gcd(a, b)) * b;
}

/**
 * The smallest shift under which the first `length` items match themselves. It is their length
 * less their longest border, as in Knuth, Morris and Pratt's search. `borders` is scratch space.
 */
export function shortestPeriod(items: Int32Array, length: number, borders: Int32Array): number {
  let border = 0;
  borders[0] = 0;
  for (let at = 1; at < length; at++) {
    while (border > 0 && items[at] !== items[border]) border = borders[border - 1];
    if (items[at] === items[border]) border++;
    borders[at] = border;
  }
  return length - border;
}
