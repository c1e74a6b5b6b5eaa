// Answers, and what is wrong with the user's.
import { expose } from 'comlink';
import type { Value } from '../../base/value.js';
import { explainOutputs, type Printed } from '../../diagnose/machine/why.js';
import type { Part } from '../../diagnose/mistake.js';
import { explainAnswer } from '../../diagnose/why.js';
import type { PuzzleInput } from '../../input/read.js';
import { solvePartOne, solvePuzzle } from '../../solve/solve.js';
import { Driver } from './driver.js';
import { unlessLaterDay } from './later-day.js';
import { poolFor } from './pool.js';

const driver = new Driver();

const api = {
  ...driver.controls,
  partOne: (input: PuzzleInput) => driver.drive(unlessLaterDay(solvePartOne(input))),
  solve(input: PuzzleInput) {
    const pool = input.puzzle === 'octopus' ? poolFor(input.grid, driver) : undefined;
    return driver.drive(unlessLaterDay(solvePuzzle(input, { pool })));
  },
  why: (input: PuzzleInput, part: Part, answer: bigint) =>
    driver.drive(unlessLaterDay(explainAnswer(input, part, answer))),
  whyMachine: (program: readonly Value[], inputs: readonly Value[], printed: Printed) =>
    driver.drive(explainOutputs(program, inputs, printed)),
};

export type SolverApi = typeof api;
expose(api);
