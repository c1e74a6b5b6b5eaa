// Answers, and a grid's fate and rhythms under any rules.
import { expose } from 'comlink';
import type { Work } from '../../base/work.js';
import type { Grid } from '../../input/grid.js';
import type { PuzzleInput } from '../../input/read.js';
import { localPeriods, type LocalPeriod } from '../../octopus/cycle/local-periods.js';
import type { RhythmMap } from '../../octopus/cycle/pattern.js';
import type { StepOptions } from '../../octopus/simulation.js';
import { findFate, findRhythms } from '../../octopus/solver.js';
import { legendOf, pictureOfPeriods, type LegendEntry } from '../../render/period-map.js';
import type { Picture } from '../../render/picture.js';
import { solvePartOne, solvePuzzle } from '../../solve/solve.js';
import { Driver } from './driver.js';
import type { World } from './grid-frames.js';
import { unlessLaterDay } from './later-day.js';
import { poolFor } from './pool.js';

const driver = new Driver();

export interface Rhythms {
  readonly map: RhythmMap;
  readonly periods: readonly LocalPeriod[];
  readonly legend: readonly LegendEntry[];
  readonly picture: Picture;
}

function* rhythmsOf(grid: Grid, options: StepOptions): Work<Rhythms | null> {
  const { map } = yield* findRhythms(grid, options);
  if (!map) return null;
  const periods = localPeriods(map);
  const legend = legendOf(periods);
  return { map, periods, legend, picture: pictureOfPeriods(map, legend) };
}

const api = {
  ...driver.controls,
  partOne: (input: PuzzleInput) => driver.drive(unlessLaterDay(solvePartOne(input))),
  solve(input: PuzzleInput) {
    const pool = input.puzzle === 'octopus' ? poolFor(input.grid, driver) : undefined;
    return driver.drive(unlessLaterDay(solvePuzzle(input, { pool })));
  },
  fate: ({ grid, rules }: World) =>
    driver.drive(findFate(grid, { rules, pool: poolFor(grid, driver) })),
  rhythms: ({ grid, rules }: World) =>
    driver.drive(rhythmsOf(grid, { rules, pool: poolFor(grid, driver) })),
};

export type SolverApi = typeof api;
expose(api);
