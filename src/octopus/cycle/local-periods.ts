// How a grid's period is made of its cells' own.
import type { RhythmMap } from './pattern.js';

export interface PrimePower {
  readonly prime: number;
  readonly exponent: number;
}

export interface LocalPeriod {
  readonly period: number;
  /** How many cells have it, and the first of them. */
  readonly cells: number;
  readonly first: number;
  /** The factors of the grid's period that it accounts for. Of several periods, the commonest gets each. */
  readonly gives: readonly PrimePower[];
}

function factorsOf(number: number): PrimePower[] {
  const factors: PrimePower[] = [];
  for (let prime = 2; number > 1; prime++) {
    let exponent = 0;
    for (; number % prime === 0; number /= prime) exponent++;
    if (exponent > 0) factors.push({ prime, exponent });
  }
  return factors;
}

export const periodOfCell = ({ rhythms, rhythmOfCell }: RhythmMap, cell: number): number =>
  rhythms[rhythmOfCell[cell]].beats.length;

/** The commonest comes first. */
export function localPeriods(map: RhythmMap): LocalPeriod[] {
  const found = new Map<
    number,
    { period: number; cells: number; first: number; gives: PrimePower[] }
  >();
  for (let cell = 0; cell < map.rhythmOfCell.length; cell++) {
    const period = periodOfCell(map, cell);
    const known = found.get(period);
    if (known) known.cells++;
    else found.set(period, { period, cells: 1, first: cell, gives: [] });
  }
  const periods = [...found.values()].sort((a, b) => b.cells - a.cells || a.period - b.period);
  const highest = new Map<number, [PrimePower, PrimePower[]]>();
  for (const { period, gives } of periods) {
    for (const factor of factorsOf(period))
      if (factor.exponent > (highest.get(factor.prime)?.[0].exponent ?? 0))
        highest.set(factor.prime, [factor, gives]);
  }
  for (const [factor, gives] of highest.values()) gives.push(factor);
  return periods;
}

/** Such as "2^3 × 7". */
export function formatFactors(factors: readonly PrimePower[]): string {
  return factors
    .toSorted((a, b) => a.prime - b.prime)
    .map(({ prime, exponent }) => (exponent > 1 ? `${prime}^${exponent}` : prime))
    .join(' × ');
}

/** The steps between a cell's flashes in one period. */
export function gapsOfCell({ rhythms, rhythmOfCell }: RhythmMap, cell: number): number[] {
  const { beats } = rhythms[rhythmOfCell[cell]];
  const steps = [...beats.keys()].filter((step) => beats[step] === 1);
  return steps.map((step, at) => (steps[at + 1] ?? steps[0] + beats.length) - step);
}
