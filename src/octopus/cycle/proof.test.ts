import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ALL_RULES, grids, plainFate, plainRun } from '../../../test/support/grids.js';
import { finish } from '../../base/work.js';
import { chooseStepper } from '../choose-stepper.js';
import { decide } from '../decide.js';
import { copyGrid, formatGrid } from '../grid.js';
import { randomGrid } from '../random.js';
import { step, waves } from '../rules.js';
import { runOn } from '../run.js';
import { Simulation } from '../simulation.js';
import { findRhythms } from '../solver.js';
import { plainStepper } from '../stepper.js';
import { suits } from '../variants.js';
import { gapsOfCell, localPeriods, periodOfCell } from './local-periods.js';
import { prove } from './proof.js';
import { runs } from '../../../test/support/runs.js';

const RUNS = runs(0.25);

describe.each(ALL_RULES)('the local proof under %j', (rules) => {
  const modest = grids(fc.integer({ min: 1, max: 20 })).filter((grid) => suits(rules, grid));
  const decided = (grid, maxSteps) =>
    finish(decide(grid, chooseStepper(grid, rules), maxSteps)).fate;

  it('agrees with plain cycle detection', () => {
    fc.assert(
      fc.property(modest, (grid) => {
        const expected = plainFate(grid, 4000, rules);
        fc.pre(expected !== undefined);
        expect(decided(grid)).toEqual(expected);
      }),
      RUNS,
    );
  });

  it('never guesses when its budget is short', () => {
    fc.assert(
      fc.property(modest, fc.nat(600), (grid, maxSteps) => {
        const found = decided(grid, maxSteps);
        expect(found).toEqual(
          found.fate === 'undecided'
            ? { fate: 'undecided', steps: BigInt(maxSteps) }
            : decided(grid),
        );
      }),
      RUNS,
    );
  });

  it('gives the flashes and the grid at a far step', () => {
    fc.assert(
      fc.property(modest, fc.integer({ min: 1300, max: 1800 }), (grid, steps) => {
        const result = finish(runOn(grid, chooseStepper(grid, rules), BigInt(steps), 1200));
        fc.pre(result.outcome === 'done');
        expect(result).toEqual(plainRun(grid, steps, rules));
      }),
      RUNS,
    );
  });

  // With hardly any warm-up, much of what looks settled is not, and has to be opened again.
  it('finds the true future, however early it starts', () => {
    fc.assert(
      fc.property(
        grids(fc.integer({ min: 20, max: 70 })),
        fc.nat(300),
        fc.integer({ min: 31, max: 90 }),
        (grid, warmUp, window) => {
          const simulation = new Simulation(
            chooseStepper(grid, rules),
            grid.energy.length,
            Infinity,
          );
          finish(simulation.advanceTo(warmUp));
          const pattern = finish(prove(simulation, window, 3000));
          fc.pre(pattern !== undefined && !pattern.syncs);
          finish(simulation.advanceTo(5000));
          expect(formatGrid(pattern.gridAt(5000n))).toBe(formatGrid(simulation.stepper.grid()));
        },
      ),
      RUNS,
    );
  });

  it('works on the plain rules alone', () => {
    const grid = randomGrid(14, 14, 2);
    expect(finish(decide(grid, plainStepper(grid, rules))).fate).toEqual(
      plainFate(grid, 1e5, rules),
    );
  });

  it("gives each cell's own period, and the grid's as their factors", () => {
    const grid = randomGrid(24, 17, 1);
    const { fate, map } = finish(findRhythms(grid, { rules }));
    const periods = localPeriods(map);
    const factors = periods.flatMap(({ gives }) =>
      gives.map(({ prime, exponent }) => BigInt(prime ** exponent)),
    );
    expect(factors.reduce((a, b) => a * b)).toBe(fate.period);

    const now = copyGrid(grid);
    for (let taken = 0; taken < fate.cycleStart; taken++) step(now, rules);
    const steps = 3 * Math.max(...periods.map(({ period }) => period));
    const flashed = Array.from({ length: steps }, () => new Set([...waves(now, rules)].flat()));
    for (const cell of grid.energy.keys()) {
      const record = flashed.map((cells) => Number(cells.has(cell))).join('');
      const shortest = [...Array(steps).keys()].find(
        (shift) => shift > 0 && record.startsWith(record.slice(shift)),
      );
      expect(periodOfCell(map, cell)).toEqual(shortest);
      expect(gapsOfCell(map, cell).reduce((a, b) => a + b)).toEqual(shortest);
    }
  });
});
