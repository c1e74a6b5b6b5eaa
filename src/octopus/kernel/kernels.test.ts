import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ALL_RULES, grids, plainFate, plainRun } from '../../../test/support/grids.js';
import { finish } from '../../base/work.js';
import { chooseRecorder, chooseWholeJobKernel } from '../choose-stepper.js';
import { formatGrid, step } from '../index.js';
import { suits } from '../variants.js';
import { fitsMediumKernel } from './medium.js';
import { fitsSmallKernel } from './small.js';
import { TiledStepper } from './tiled.js';
import { runs } from '../../../test/support/runs.js';

const upTo = (max) => fc.integer({ min: 1, max });
const RUNS = runs(0.5);

describe.each(ALL_RULES)('under %j', (rules) => {
  const suited = (...sides) => grids(...sides).filter((grid) => suits(rules, grid));
  const mediumWidths = fc.oneof(upTo(22), fc.constantFrom(31, 32, 33, 63, 64));
  const medium = suited(mediumWidths, fc.oneof(upTo(13), upTo(50))).filter(
    (grid) => fitsMediumKernel(grid) && !fitsSmallKernel(grid),
  );

  describe.each([
    ['small', suited(upTo(10))],
    ['medium', medium],
  ])('the %s kernel', (_, sized) => {
    it('decides as the plain rules do', () => {
      fc.assert(
        fc.property(
          sized.filter(({ energy }) => energy.length < 400),
          (grid) => {
            const expected = plainFate(grid, 2000, rules);
            fc.pre(expected !== undefined);
            const { fate, part1 } = chooseWholeJobKernel(grid, rules).solve(grid, Infinity);
            expect(fate).toEqual(expected);
            if (part1 !== undefined) expect(part1).toBe(plainRun(grid, 100, rules).flashes);
          },
        ),
        RUNS,
      );
    });

    it('skips cycles without changing the result', () => {
      fc.assert(
        fc.property(sized, fc.nat(700), (grid, steps) => {
          expect(chooseWholeJobKernel(grid, rules).run(grid, BigInt(steps), Infinity)).toEqual(
            plainRun(grid, steps, rules),
          );
        }),
        RUNS,
      );
    });
  });

  it('the tiled kernel steps as the plain rules do, around the edges of tiles and bands', () => {
    const widths = fc.constantFrom(1, 2, 3, 15, 16, 17, 31, 32, 33, 49);
    const heights = fc.constantFrom(1, 2, 3, 7, 8, 9, 16, 17, 255, 256, 257, 264, 513, 530);
    fc.assert(
      fc.property(suited(widths, heights), upTo(25), (grid, steps) => {
        const stepper = TiledStepper.for(grid, rules);
        let flashes = 0n;
        for (let taken = 0; taken < steps; taken++) flashes += BigInt(finish(stepper.step()));
        const expected = plainRun(grid, steps, rules);
        expect(flashes).toEqual(expected.flashes);
        expect(formatGrid(stepper.grid())).toEqual(formatGrid(expected.grid));
      }),
    );
  });

  it('the recorder tells the same waves as the plain rules', () => {
    fc.assert(
      fc.property(suited(upTo(20)), (start) => {
        const recorder = chooseRecorder(start, rules, Infinity);
        for (let grid = start, taken = 0; taken < 15; taken++) {
          const plain = step(grid, rules);
          const recorded = [];
          const add = (cell, _, wave) => {
            recorded[wave - 1] ??= [];
            recorded[wave - 1].push(cell);
          };
          recorder.step(1, { add });
          expect(recorded).toEqual(plain.waves.map((wave) => wave.toSorted((a, b) => a - b)));
          expect(recorder.grid()).toEqual(plain.grid);
          grid = plain.grid;
        }
      }),
      RUNS,
    );
  });
});
