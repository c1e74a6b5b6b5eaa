import { isWithinLimit } from '../../base/value.js';

/** Non-zero coefficients by their term, which is nounPower × POWERS + verbPower. */
export type Polynomial = ReadonlyMap<number, bigint>;

const POWERS = 64;
const MOST_TERMS = 64;
const powersOf = (term: number): [number, number] => [Math.floor(term / POWERS), term % POWERS];

export const NOUN: Polynomial = new Map([[POWERS, 1n]]);
export const VERB: Polynomial = new Map([[1, 1n]]);

export function constant(value: bigint): Polynomial {
  return new Map(value === 0n ? [] : [[0, value]]);
}

/** The polynomial's value, if it depends on neither unknown. */
export function asConstant(polynomial: Polynomial): bigint | undefined {
  return polynomial.size === 0 ? 0n : polynomial.size === 1 ? polynomial.get(0) : undefined;
}

/** Sums like terms. Gives undefined for a polynomial too large to be worth following. */
function collect(terms: Iterable<readonly [number, bigint]>): Polynomial | undefined {
  const sums = new Map<number, bigint>();
  for (const [term, coefficient] of terms) sums.set(term, (sums.get(term) ?? 0n) + coefficient);
  for (const [term, sum] of sums) {
    if (!isWithinLimit(sum) || Math.max(...powersOf(term)) >= POWERS / 2) return undefined;
    if (sum === 0n) sums.delete(term);
  }
  return sums.size > MOST_TERMS ? undefined : sums;
}

export function plus(a: Polynomial, b: Polynomial): Polynomial | undefined {
  return collect([...a, ...b]);
}

export function times(a: Polynomial, b: Polynomial): Polynomial | undefined {
  return collect([...a].flatMap(([i, x]) => [...b].map(([j, y]) => [i + j, x * y] as const)));
}

/** The verbs' polynomial for one noun, as coefficients from the highest power down. */
export function forNoun(polynomial: Polynomial, noun: number): bigint[] {
  const coefficients: bigint[] = [];
  for (const [term, coefficient] of polynomial) {
    const [nounPower, verbPower] = powersOf(term);
    while (coefficients.length <= verbPower) coefficients.push(0n);
    coefficients[verbPower] += coefficient * BigInt(noun) ** BigInt(nounPower);
  }
  return coefficients.reverse();
}

/** Such as `384000*noun + verb + 106699`. */
export function format(polynomial: Polynomial): string {
  const degree = (term: number): number => powersOf(term)[0] + powersOf(term)[1];
  const terms = [...polynomial].sort(([i], [j]) => degree(j) - degree(i) || j - i);
  const parts = terms.map(([term, coefficient], index) => {
    const size = coefficient < 0n ? -coefficient : coefficient;
    const unknowns = powersOf(term).flatMap((power, which) =>
      power === 0 ? [] : [['noun', 'verb'][which] + (power > 1 ? `^${power}` : '')],
    );
    const product = (size === 1n && term > 0 ? unknowns : [size, ...unknowns]).join('*');
    if (index === 0) return coefficient < 0n ? `-${product}` : product;
    return `${coefficient < 0n ? '-' : '+'} ${product}`;
  });
  return parts.join(' ') || '0';
}
