import type { Value } from '../base/value.js';
import type { Work } from '../base/work.js';
import { readsPastItsEnd, runPartOne } from '../intcode/day2/part-one.js';
import { publicResult, searchPairs } from '../intcode/day2/search.js';
import type { Answers, ProgramPartOne } from './answers.js';
import type { Note } from './notes.js';

export function* programPartOne(
  program: readonly Value[],
  maxSteps?: number,
): Work<ProgramPartOne> {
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

export function* programAnswers(program: readonly Value[], maxSteps?: number): Work<Answers> {
  const { notes, ...first } = yield* programPartOne(program, maxSteps);
  const search = yield* searchPairs(program, { maxSteps });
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
