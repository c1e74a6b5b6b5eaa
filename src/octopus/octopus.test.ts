import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { grids, plainFate, plainRun } from '../../test/support/grids.js';
import { finish } from '../base/work.js';
import { chooseRecorder } from './choose-stepper.js';
import { decide } from './decide.js';
import { fate, formatGrid, parseGrid, randomGrid, run, step } from './index.js';
import { TiledStepper } from './kernel/tiled.js';
import { solveGrid } from './solver.js';
import { plainStepper } from './stepper.js';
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

describe('the small kernel', () => {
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
      fc.property(
        small,
        fc.nat(1500),
        (grid, steps) => void expect(run(grid, steps)).toEqual(plainRun(grid, steps)),
      ),
    );
  });

  it('counts 10^18 steps exactly', () => {
    expect(run(parseGrid('55'), 10n ** 18n).flashes).toBe(2n * 10n ** 17n);
  });

  it('stops at its limit', () => {
    const grid = randomGrid(10, 10, 3);
    expect(fate(grid, { maxSteps: 20 })).toEqual({ fate: 'undecided', steps: 20n });
    expect(run(grid, 1000, { maxSteps: 20 })).toEqual({ outcome: 'limit', steps: 20n });
  });
});

describe('the tiled kernel', () => {
  it('steps as the plain rules do, around the edges of tiles and bands', () => {
    const widths = fc.constantFrom(1, 2, 15, 16, 17, 31, 32, 33, 49);
    const heights = fc.constantFrom(1, 2, 7, 8, 9, 16, 17, 255, 256, 257, 264, 513, 530);
    fc.assert(
      fc.property(grids(widths, heights), fc.integer({ min: 1, max: 25 }), (grid, steps) => {
        const stepper = TiledStepper.for(grid);
        let flashes = 0;
        for (let taken = 0; taken < steps; taken++) flashes += finish(stepper.step());
        const expected = plainRun(grid, steps);
        expect([BigInt(flashes), formatGrid(stepper.grid())]).toEqual([
          expected.flashes,
          formatGrid(expected.grid),
        ]);
      }),
    );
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

describe('the local proof', () => {
  it('records the same waves as the plain rules', () => {
    fc.assert(
      fc.property(fc.oneof(small, medium), (start) => {
        const recorder = chooseRecorder(start, Infinity);
        for (let grid = start, taken = 0; taken < 15; taken++) {
          const [plain, recorded] = [step(grid), []];
          recorder.step(1, { add: (cell, _, wave) => (recorded[wave - 1] ??= []).push(cell) });
          expect(recorded).toEqual(plain.waves.map((wave) => wave.toSorted((a, b) => a - b)));
          expect(recorder.grid()).toEqual((grid = plain.grid));
        }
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
        expect(finish(decide(grid, TiledStepper.for(grid))).fate).toEqual(expected);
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
      { numRuns: 25 },
    );
  });

  it('works on the plain rules alone', () => {
    const grid = randomGrid(14, 14, 2);
    expect(finish(decide(grid, plainStepper(grid))).fate).toEqual(plainFate(grid));
  });
});

describe('a survey', () => {
  it('is the same however it is cut into batches', () => {
    const batch = (from, to) => finish(surveyBatch({ width: 4, height: 4, seed: 5, from, to }));
    const total = emptyTally();
    for (const part of [batch(150, 400), batch(0, 150)]) merge(total, part);
    expect(total).toEqual(batch(0, 400));
  });

  it('finds that about 47.1% of 10×10 grids sync', () => {
    const { sync } = finish(surveyBatch({ width: 10, height: 10, seed: 1, from: 0, to: 10_000 }));
    expect(sync / 10_000).toBeCloseTo(0.471, 1.5);
  });
});
