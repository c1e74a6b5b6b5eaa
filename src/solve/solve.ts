// Both answers for either puzzle. Part 1 is also a job of its own, since part 2 can take a minute.
import type { Work } from '../base/work.js';
import type { PuzzleInput } from '../input/read.js';
import type { StepOptions } from '../octopus/simulation.js';
import type { Answers, PartOneAnswer } from './answers.js';
import { gridAnswers, gridPartOne } from './grid.js';
import { programAnswers, programPartOne } from './program.js';

export function solvePartOne(input: PuzzleInput, options: StepOptions = {}): Work<PartOneAnswer> {
  return input.puzzle === 'octopus'
    ? gridPartOne(input.grid, options)
    : programPartOne(input.program, options.maxSteps);
}

export function solvePuzzle(input: PuzzleInput, options: StepOptions = {}): Work<Answers> {
  return input.puzzle === 'octopus'
    ? gridAnswers(input.grid, options)
    : programAnswers(input.program, options.maxSteps);
}
