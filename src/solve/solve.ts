// Both answers for either puzzle. Part 1 is also a job of its own, since part 2 can take a minute.
import type { Value } from '../base/value.js';
import type { Work } from '../base/work.js';
import type { PuzzleInput } from '../input/read.js';
import { readsPastItsEnd, runPartOne } from '../intcode/day2/part-one.js';
import { publicResult, searchPairs } from '../intcode/day2/search.js';
import type { StepOptions } from '../octopus/simulation.js';
import { partOne, solveGrid } from '../octopus/solver.js';
import type { Note } from './notes.js';
import type { IntcodeSolution, OctopusSolution } from './solution.js';

type WithNotes<Answers> = Omit<Answers, 'notes'> & { readonly notes: readonly Note[] };

/** A `Solution` whose notes are not yet in words. They do not repeat the input's own. */
export type Answers = WithNotes<OctopusSolution> | WithNotes<IntcodeSolution>;

type ProgramPartOne = WithNotes<Pick<IntcodeSolution, 'puzzle' | 'part1' | 'part1Status'>>;
export type PartOneAnswer = WithNotes<Pick<OctopusSolution, 'puzzle' | 'part1'>> | ProgramPartOne;

const OUTCOMES = { sync: 'found', never: 'none', undecided: 'undecided' } as const;

function* solveProgramPartOne(program: readonly Value[], maxSteps?: number): Work<ProgramPartOne> {
  const { result, stop } = yield* runPartOne(program, maxSteps);
  const notes: Note[] = [];
  if (readsPastItsEnd(program)) notes.push({ note: 'short example' });
  if (stop.status !== 'halted' || stop.ranOffTheEnd) notes.push({ note: 'part 1 stopped', stop });
  return {
    puzzle: 'intcode',
    part1: result === undefined ? null : BigInt(result),
    part1Status: stop.status === 'waiting' ? 'limit' : stop.status,
    notes,
  };
}

export function* solvePartOne(input: PuzzleInput, options: StepOptions = {}): Work<PartOneAnswer> {
  if (input.puzzle === 'intcode')
    return yield* solveProgramPartOne(input.program, options.maxSteps);
  return { puzzle: 'octopus', part1: yield* partOne(input.grid, options.pool), notes: [] };
}

export function* solvePuzzle(input: PuzzleInput, options: StepOptions = {}): Work<Answers> {
  if (input.puzzle === 'octopus') {
    const { part1, fate } = yield* solveGrid(input.grid, options);
    const part2 = fate.fate === 'sync' ? fate.step : null;
    return { puzzle: 'octopus', part1, part2, part2Outcome: OUTCOMES[fate.fate], fate, notes: [] };
  }

  const { maxSteps } = options;
  const { notes, ...first } = yield* solveProgramPartOne(input.program, maxSteps);
  const search = yield* searchPairs(input.program, { maxSteps });
  const doubts: Note[] =
    search.outcome === 'undecided' ? [{ note: 'part 2 cut off', tries: search.cutOff }] : [];
  return {
    ...first,
    part2: search.answer,
    part2Outcome: search.outcome,
    search: publicResult(search),
    notes: [...notes, ...doubts],
  };
}
