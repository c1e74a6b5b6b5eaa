import { factorsOf, type Polynomial } from '../../../base/polynomial.js';
import { SIDE } from '../tries.js';
import type { Strategy } from './strategy.js';

/** The verbs' polynomial for one noun, as coefficients from the highest power down. */
function forNoun(formula: Polynomial, noun: number): bigint[] {
  const coefficients: bigint[] = [];
  for (const [term, coefficient] of formula) {
    const factors = factorsOf(term);
    const nounPower = factors.filter((factor) => factor === 0).length;
    const verbPower = factors.length - nounPower;
    while (coefficients.length <= verbPower) coefficients.push(0n);
    coefficients[verbPower] += coefficient * BigInt(noun) ** BigInt(nounPower);
  }
  return coefficients.reverse();
}

/** Solves the formula, and yields only its solutions. A real run still has to confirm each. */
export function symbolic(formula: Polynomial): Strategy {
  return function* (goal) {
    const target = BigInt(goal);
    for (let noun = 0; noun < SIDE; noun++) {
      const coefficients = forNoun(formula, noun);
      if (coefficients.length === 2 && coefficients[0] !== 0n) {
        const [slope, offset] = coefficients;
        const verb = (target - offset) / slope;
        if (slope * verb + offset === target && verb >= 0n && verb < SIDE)
          yield { noun, verb: Number(verb) };
        continue;
      }
      for (let verb = 0; verb < SIDE; verb++) {
        const result = coefficients.reduce((sum, next) => sum * BigInt(verb) + next, 0n);
        if (result === target) yield { noun, verb };
      }
    }
    return { noPair: true };
  };
}
