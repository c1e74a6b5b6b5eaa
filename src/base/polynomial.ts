// Sums of products of unknowns, with exact coefficients. Unknowns go by numbers from 0.
import { isWithinLimit } from './value.js';

/** Non-zero coefficients by their term. A term lists its factors in order, so "0 0 3" is x0² × x3. */
export type Polynomial = ReadonlyMap<string, bigint>;

export const MOST_TERMS = 200;
export const HIGHEST_DEGREE = 64;

export const factorsOf = (term: string): number[] =>
  term === '' ? [] : term.split(' ').map(Number);

export const unknown = (index: number): Polynomial => new Map([[String(index), 1n]]);
export const constant = (value: bigint): Polynomial => new Map(value === 0n ? [] : [['', value]]);

/** The polynomial's value, if it depends on no unknown. */
export function asConstant(polynomial: Polynomial): bigint | undefined {
  return polynomial.size === 0 ? 0n : polynomial.size === 1 ? polynomial.get('') : undefined;
}

export const unknownsIn = (polynomial: Polynomial): Set<number> =>
  new Set([...polynomial.keys()].flatMap(factorsOf));

/** Sums like terms. Gives undefined for a polynomial too large to be worth following. */
function collect(terms: Iterable<readonly [string, bigint]>): Polynomial | undefined {
  const sums = new Map<string, bigint>();
  for (const [term, coefficient] of terms) sums.set(term, (sums.get(term) ?? 0n) + coefficient);
  for (const [term, sum] of sums) {
    if (!isWithinLimit(sum)) return undefined;
    if (sum === 0n) sums.delete(term);
  }
  return sums.size > MOST_TERMS ? undefined : sums;
}

export function plus(a: Polynomial, b: Polynomial): Polynomial | undefined {
  return collect([...a, ...b]);
}

export function minus(a: Polynomial, b: Polynomial): Polynomial | undefined {
  return collect([...a, ...[...b].map(([term, coefficient]) => [term, -coefficient] as const)]);
}

export function times(a: Polynomial, b: Polynomial): Polynomial | undefined {
  const products: [string, bigint][] = [];
  for (const [first, x] of a) {
    for (const [second, y] of b) {
      const factors = [...factorsOf(first), ...factorsOf(second)].sort((i, j) => i - j);
      if (factors.length > HIGHEST_DEGREE) return undefined;
      products.push([factors.join(' '), x * y]);
    }
  }
  return collect(products);
}

interface Term {
  readonly factors: readonly number[];
  readonly coefficient: bigint;
}

/** Higher degrees come first, and then earlier unknowns. */
function inOrder(polynomial: Polynomial): Term[] {
  const terms = [...polynomial].map(([term, coefficient]) => ({
    factors: factorsOf(term),
    coefficient,
  }));
  return terms.sort(({ factors: a }, { factors: b }) => {
    const at = a.findIndex((factor, index) => factor !== b[index]);
    return b.length - a.length || a[at] - b[at];
  });
}

function formatTerms(terms: readonly Term[], names: readonly string[]): string {
  const parts = terms.map(({ factors, coefficient }, index) => {
    const size = coefficient < 0n ? -coefficient : coefficient;
    const powers = [...new Set(factors)].map((factor) => {
      const power = factors.lastIndexOf(factor) - factors.indexOf(factor) + 1;
      return power > 1 ? `${names[factor]}^${power}` : names[factor];
    });
    const product = (size === 1n && powers.length > 0 ? powers : [size, ...powers]).join('*');
    if (index === 0) return coefficient < 0n ? `-${product}` : product;
    return `${coefficient < 0n ? '-' : '+'} ${product}`;
  });
  return parts.join(' ') || '0';
}

/** Such as `384000*noun + verb + 106699`. */
export function format(polynomial: Polynomial, names: readonly string[]): string {
  return formatTerms(inOrder(polynomial), names);
}

/** It opens with a term that is added, if it has one: `y - x`, and not `-x + y`. */
export function formatAsDifference(polynomial: Polynomial, names: readonly string[]): string {
  const terms = inOrder(polynomial);
  const first = terms.filter(({ coefficient }) => coefficient > 0n).slice(0, 1);
  return formatTerms([...new Set([...first, ...terms])], names);
}
