import type { GridInput, ProgramInput, PuzzleInput } from './input/read.js';
import { readsPastItsEnd, runPartOne } from './intcode/part-one.js';
import type { SearchResult } from './intcode/search/result.js';
import { searchPairs } from './intcode/search/search.js';
import { describeStop } from './intcode/stop.js';
import { solveGrid } from './octopus/fate.js';
import type { StepOptions } from './octopus/simulation.js';
import type { IntcodeSolution, OctopusSolution, Solution } from './solution.js';
import type { Work } from './work.js';

const OUTCOMES = { sync: 'found', never: 'none', undecided: 'undecided' } as const;

const SHORT_EXAMPLE =
  'with noun 12 and verb 2 this program reads past its end; ' +
  'if it is a short example, run it unchanged with `stepscope intcode run`';

const NOT_SEARCHED: SearchResult = {
  outcome: 'undecided',
  noun: null,
  verb: null,
  answer: null,
  strategy: 'brute',
  runs: 0,
  formula: null,
  pairs: [],
  notes: [],
};

export interface SolveSettings extends StepOptions {
  /** Leaves part 2 undecided, at no cost. */
  readonly onlyPart1?: boolean;
}

function* solveOctopus({ grid, notes }: GridInput, settings: SolveSettings): Work<OctopusSolution> {
  const options = settings.onlyPart1 ? { ...settings, maxSteps: 0 } : settings;
  const { part1, fate } = yield* solveGrid(grid, options);
  const part2 = fate.fate === 'sync' ? fate.step : null;
  return { puzzle: 'octopus', part1, part2, part2Outcome: OUTCOMES[fate.fate], fate, notes };
}

function* solveIntcode(
  input: ProgramInput,
  { maxSteps, onlyPart1 }: SolveSettings,
): Work<IntcodeSolution> {
  const { program } = input;
  const notes = [...input.notes];
  const { result, stop } = yield* runPartOne(program, maxSteps);
  if (readsPastItsEnd(program)) notes.push(SHORT_EXAMPLE);
  if (stop.status !== 'halted' || stop.warning) notes.push(`part 1: ${describeStop(stop)}`);

  const search = onlyPart1 ? NOT_SEARCHED : yield* searchPairs(program, { maxSteps });
  if (search.outcome === 'undecided' && !onlyPart1) notes.push(`part 2: ${search.notes.at(-1)}`);
  return {
    puzzle: 'intcode',
    part1: result === undefined ? null : BigInt(result),
    part1Status: stop.status === 'waiting' ? 'limit' : stop.status,
    part2: search.answer,
    part2Outcome: search.outcome,
    search,
    notes,
  };
}

export function solvePuzzle(input: PuzzleInput, options: SolveSettings = {}): Work<Solution> {
  return input.puzzle === 'octopus' ? solveOctopus(input, options) : solveIntcode(input, options);
}
