import type { Work } from '../base/work.js';
import type { Grid } from '../octopus/grid.js';
import type { StepOptions } from '../octopus/simulation.js';
import { partOne, solveGrid } from '../octopus/solver.js';
import type { Answers, PartOneAnswer } from './answers.js';

const OUTCOMES = { sync: 'found', never: 'none', undecided: 'undecided' } as const;

export function* gridPartOne(grid: Grid, { pool }: StepOptions): Work<PartOneAnswer> {
  return { puzzle: 'octopus', part1: yield* partOne(grid, pool), notes: [] };
}

export function* gridAnswers(grid: Grid, options: StepOptions): Work<Answers> {
  const { part1, fate } = yield* solveGrid(grid, options);
  const part2 = fate.fate === 'sync' ? fate.step : null;
  return { puzzle: 'octopus', part1, part2, part2Outcome: OUTCOMES[fate.fate], fate, notes: [] };
}
