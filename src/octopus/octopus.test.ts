import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ALL_RULES, grids, plainFate, plainRun } from '../../test/support/grids.js';
import { runs } from '../../test/support/runs.js';
import { finish } from '../base/work.js';
import { decide } from './decide.js';
import { fate, formatGrid, parseGrid, randomGrid, run, step, survey } from './index.js';
import { TiledStepper } from './kernel/tiled.js';
import { randomGrid as gridOfSeries } from './random.js';
import { PUZZLE_RULES as rules } from './rules.js';
import { solveGrid } from './solver.js';
import { emptyTally, merge, surveyBatch } from './survey.js';

const small = grids(fc.integer({ min: 1, max: 10 }));
const medium = grids(fc.integer({ min: 11, max: 20 }), fc.integer({ min: 1, max: 18 }));

describe('the plain rules', () => {
  it('yield a step wave by wave', () => {
    const { waves, grid } = step(parseGrid('9880\n0000\n'));
    expect(waves).toEqual([[0], [1], [2]]);
    expect(formatGrid(grid)).toBe('0002\n3432\n');
  });

  it('give a seed the same grid in every release', () => {
    expect(formatGrid(randomGrid(5, 2, 7))).toMatchInlineSnapshot(`
      "09740
      61989
      "
    `);
  });

  it('refuse a grid that is not one', () => {
    expect(() => step({ width: 2, height: 1, energy: Uint8Array.of(1, 10) })).toThrow(RangeError);
    expect(() => fate({ width: 2, height: 2, energy: Uint8Array.of(1) })).toThrow(RangeError);
    expect(() => run(randomGrid(2, 2, 1), -1)).toThrow(RangeError);
  });
});

describe("the solver, by the puzzle's rules", () => {
  it('solves as the plain rules do', () => {
    fc.assert(
      fc.property(small, (grid) => {
        const expected = plainFate(grid);
        fc.pre(expected !== undefined);
        expect(finish(solveGrid(grid))).toEqual({
          part1: plainRun(grid, 100).flashes,
          fate: expected,
        });
      }),
    );
  });

  it('skips cycles without changing the result', () => {
    fc.assert(
      fc.property(small, fc.nat(1500), (grid, steps) => {
        expect(run(grid, steps)).toEqual(plainRun(grid, steps));
      }),
    );
  });

  it('agrees with plain cycle detection', () => {
    const fates = new Set();
    fc.assert(
      fc.property(fc.oneof(small, medium), (grid) => {
        const expected = plainFate(grid, 6000);
        fc.pre(expected !== undefined);
        fates.add(expected.fate);
        expect(finish(decide(grid, TiledStepper.for(grid, rules))).fate).toEqual(expected);
      }),
    );
    expect(fates).toEqual(new Set(['sync', 'never']));
  });

  it('never guesses when its budget is short', () => {
    fc.assert(
      fc.property(medium, fc.nat(400), (grid, maxSteps) => {
        const found = fate(grid, { maxSteps });
        if (found.fate === 'undecided') expect(found.steps).toBe(BigInt(maxSteps));
        else expect(found).toEqual(plainFate(grid, 1e6));
      }),
    );
  });

  it('gives the flashes and the grid at a far step', () => {
    fc.assert(
      fc.property(medium, fc.integer({ min: 2000, max: 2500 }), (grid, steps) => {
        const result = run(grid, steps, { maxSteps: 1900 });
        fc.pre(result.outcome === 'done');
        expect(result).toEqual(plainRun(grid, steps));
      }),
      runs(0.25),
    );
  });
});

describe('limits', () => {
  it('counts 10^18 steps exactly', () => {
    expect(run(parseGrid('55'), 10n ** 18n).flashes).toBe(2n * 10n ** 17n);
  });

  it.each([10, 14])('stops a grid of side %i at its limit', (side) => {
    const grid = randomGrid(side, side, 3);
    expect(fate(grid, { maxSteps: 20 })).toEqual({ fate: 'undecided', steps: 20n });
    expect(run(grid, 1000, { maxSteps: 20 })).toEqual({ outcome: 'limit', steps: 20n });
  });

  it.each([
    ['to the left', `${'8'.repeat(99_999)}9`],
    ['to the right', `9${'8'.repeat(99_999)}`],
    ['up', `${'8\n'.repeat(99_999)}9`],
    ['down', `9${'\n8'.repeat(99_999)}`],
  ])('follows a cascade of 100,000 waves %s', (_, text) => {
    expect(run(parseGrid(text), 1).flashes).toBe(100_000n);
  });
});

describe('other rules', () => {
  it.each([
    [{}, '0211\n2211\n1111\n'],
    [{ neighbours: 4 }, '0211\n2111\n1111\n'],
    [{ wrap: true }, '0212\n2212\n2212\n'],
    [{ wrap: true, neighbours: 4 }, '0212\n2111\n2111\n'],
  ])('%j choose who is fed', (rules, after) => {
    expect(formatGrid(step(parseGrid('9000\n0000\n0000'), rules).grid)).toBe(after);
  });

  it('are checked', () => {
    expect(() => fate(randomGrid(9, 2, 1), { wrap: true })).toThrow(/at least 3 cells a side/);
    expect(() => step(randomGrid(9, 9, 1), { neighbours: 6 })).toThrow(RangeError);
    expect(() => survey({ count: 1, wrap: 'yes' })).toThrow(TypeError);
  });
});

describe('a survey', () => {
  it('is the same however it is cut into batches', () => {
    const batch = (from, to) =>
      finish(surveyBatch({ width: 4, height: 4, rules, seed: 5, from, to }));
    const total = emptyTally();
    for (const part of [batch(150, 400), batch(0, 150)]) merge(total, part);
    expect(total).toEqual(batch(0, 400));
  });

  it.each(ALL_RULES)('counts the plain fates under %j', (variant) => {
    const fates = Array.from({ length: 12 }, (_, index) =>
      plainFate(gridOfSeries(12, 7, 3, index), 1e6, variant),
    );
    const { sync, never, records } = survey({
      count: 12,
      width: 12,
      height: 7,
      seed: 3,
      ...variant,
    });
    const periods = fates.flatMap(({ period }) => period ?? []);
    expect(sync).toEqual(12 - periods.length);
    expect(never).toEqual(periods.length);
    expect(Number(records.longestPeriod?.value ?? 0)).toBe(Math.max(0, ...periods.map(Number)));
  });

  it('finds that about 47.1% of 10×10 grids sync', () => {
    const { sync } = survey({ count: 10_000 });
    expect(sync / 10_000).toBeCloseTo(0.471, 1.5);
  });
});
