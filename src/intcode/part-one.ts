import type { Value } from '../input/value.js';
import type { Work } from '../work.js';
import { Interpreter } from './interpreter.js';
import { nextMove } from './move.js';
import { SIDE, Trials, type Pair, type Try } from './search/attempt.js';
import { notDay2 } from './search/search.js';

export const PART_1_PAIR: Pair = { noun: 12, verb: 2 };

/** Part 1's run. Throws an `InputError` if the program is from a later day. */
export function* runPartOne(program: readonly Value[], maxSteps?: number): Work<Try> {
  const tried = yield* new Trials(program, maxSteps).attempt(PART_1_PAIR);
  if (tried.usesIo) throw notDay2();
  return tried;
}

/** True of the puzzle's small examples, which are not meant to have a noun and a verb set. */
export function readsPastItsEnd(program: readonly Value[]): boolean {
  if (program.length >= SIDE) return false;
  const machine = new Interpreter(program);
  machine.memory.write(1, PART_1_PAIR.noun);
  machine.memory.write(2, PART_1_PAIR.verb);
  for (let move = nextMove(machine); move && machine.steps < SIDE; move = nextMove(machine)) {
    if (move.reads.some(({ address }) => address >= program.length)) return true;
    if (machine.step()) break;
  }
  return false;
}
