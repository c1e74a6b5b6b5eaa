import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { seededRandom } from '../../base/random.js';
import { assemble, Machine, search } from '../index.js';
import { puzzleProgram } from './puzzle-program.js';
import { STRATEGIES } from './search.js';
import { runs } from '../../../test/support/runs.js';

const resultOf = (program, noun, verb) => {
  const machine = new Machine(program).write(1, noun).write(2, verb);
  return machine.run({ maxSteps: 1000 }).status === 'halted' ? machine.read(0) : undefined;
};

/** Sums, products, comparisons and look-ups of the noun, the verb and some constants. */
const formulas = fc.noBias(fc.nat()).map((seed) => {
  const random = seededRandom(seed);
  const pick = (items) => items[random(items.length)];
  const program = [1, 0, 0, 3];
  for (let count = 1 + random(5); count >= 0; count--) {
    const operand = () => pick([1, 2, 60, 60, 61, 50 + random(5), random(8) === 0 ? 3 : 1]);
    program.push(
      pick([1, 1, 1, 2, 2, random(4) === 0 ? 7 : 2]),
      operand(),
      operand(),
      count === 0 ? 0 : pick([60, 60, 61]),
    );
    if (count > 0 && random(12) === 0) program.push(1005, 60, program.length + 3);
  }
  program.push(99);
  while (program.length < 100) program.push(random(200) - 20);
  return program;
});

describe('the strategies', () => {
  it('agree with brute force, on programs that are not linear too', () => {
    fc.assert(
      fc.property(
        formulas,
        fc.nat(99),
        fc.nat(99),
        fc.constantFrom(0n, 0n, 1n),
        (program, noun, verb, miss) => {
          const target = resultOf(program, noun, verb) + miss;
          const brute = search(program, { target, strategy: 'brute', all: true });
          for (const strategy of ['auto', 'symbolic']) {
            expect(search(program, { target, strategy })).toMatchObject({
              outcome: brute.outcome,
              answer: brute.answer,
            });
          }
          expect(search(program, { target, all: true }).pairs).toEqual(brute.pairs);
          for (const strategy of ['digits', 'binary']) {
            const found = search(program, { target, strategy });
            expect(found.outcome).toBe(brute.outcome);
            if (found.outcome === 'found')
              expect(resultOf(program, found.noun, found.verb)).toBe(target);
            else expect(found.strategy).toBe('brute');
          }
        },
      ),
      runs(0.4),
    );
  });

  it('need no fall-back on puzzle-shaped programs', () => {
    fc.assert(
      fc.property(fc.nat(), (seed) => {
        const program = puzzleProgram(seededRandom(seed));
        const { answer } = search(program);
        for (const [strategy, most] of [
          ['digits', 202],
          ['binary', 14],
          ['symbolic', 2],
        ]) {
          const result = search(program, { strategy });
          expect(result).toMatchObject({ outcome: 'found', strategy, answer });
          expect(result.runs).toBeLessThanOrEqual(most);
        }
      }),
    );
  });

  it('show the formula', () => {
    const program = assemble(
      'add [0], [0], [3]\nmul [1], [2], [0]\nmul [0], -3, [0]\nmul [1], [1], [3]\nadd [0], [3], [0]\nadd [0], 7, [0]\nhalt',
    );
    expect(search(program, { target: 7 }).formula).toBe('noun^2 - 3*noun*verb + 7');
  });

  it.each(STRATEGIES)('%s gets past a looping pair, and then doubts "no pair"', (strategy) => {
    const program = assemble('add [0], [0], [3]\nadd [1], [2], [0]\nspin: jz [0], spin\nhalt');
    expect(search(program, { strategy, target: 198 }).answer).toBe(9999n);
    expect(search(program, { strategy, target: 199 }).outcome).toBe('undecided');
  });

  it('count a fault as a miss', () => {
    const program = assemble(
      'add [0], [0], [3]\nadd [1], -50, [peek+1]\npeek: add [0], 0, [3]\nadd [2], 0, [0]\nhalt',
    );
    expect(search(program, { target: 7 }).answer).toBe(5007n);
  });

  it('refuse a program from a later day', () => {
    expect(() => search('3,9,4,9,99')).toThrow(/intcode run/);
  });
});
