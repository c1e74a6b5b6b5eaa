// A day 2 solver as people write one, with room for their mistakes.
import { isWithinLimit, type Value } from '../../input/value.js';
import { add, multiply } from '../../intcode/arithmetic.js';
import { PART_1_PAIR } from '../../intcode/part-one.js';
import { pairOf, PAIRS, type Pair } from '../../intcode/search/attempt.js';
import { PUZZLE_TARGET } from '../../intcode/search/search.js';
import type { Part } from '../mistake.js';
import type { Habits } from './catalogue.js';

/** Runs in place, and gives the result. */
function run(memory: Value[], { noun, verb }: Pair, habits: Habits): Value | undefined {
  if (habits.patches) [memory[habits.nounCell], memory[habits.verbCell]] = [noun, verb];
  const operand = (cell: number): Value =>
    (habits.looksUp ? memory[Number(memory[cell])] : memory[cell]) ?? 0;
  for (let at = 0; at < memory.length && memory[at] !== 99; at += 4) {
    if (memory[at] !== 1 && memory[at] !== 2) {
      if (habits.skipsUnknownOpcodes) continue;
      break;
    }
    const result = (memory[at] === habits.addOpcode ? add : multiply)(
      operand(at + 1),
      operand(at + 2),
    );
    const address = habits.writesThrough ? Number(memory[at + 3]) : at + 3;
    if (!(address >= 0 && address < memory.length + PAIRS) || !isWithinLimit(result))
      return undefined;
    memory[address] = result;
  }
  return memory[habits.resultCell];
}

function startOfPartTwo(program: readonly Value[], habits: Habits): Value[] {
  const memory = [...program];
  if (habits.memory === 'from part 1') run(memory, PART_1_PAIR, habits);
  return memory;
}

/** What the solver prints, or null if it finds nothing. */
export function replay(program: readonly Value[], part: Part, habits: Habits): bigint | null {
  if (part === 1) {
    const result = run([...program], PART_1_PAIR, habits);
    return result === undefined ? null : BigInt(result);
  }
  const start = startOfPartTwo(program, habits);
  for (let index = 0; index < PAIRS; index++) {
    const pair = pairOf(index);
    const result = run(habits.memory === 'kept' ? start : [...start], pair, habits);
    if (result === PUZZLE_TARGET) return BigInt(habits.formula(pair.noun, pair.verb));
  }
  return habits.afterLastTry === null ? null : BigInt(habits.afterLastTry);
}

/** A quick test that rules most searches out: some pair that makes `answer` has to hit the target. */
export function mayFind(program: readonly Value[], habits: Habits, answer: bigint): boolean {
  const wanted = Number(answer);
  if (habits.afterLastTry !== null) return habits.afterLastTry === wanted;
  const start = startOfPartTwo(program, habits);
  for (let index = 0; index < PAIRS; index++) {
    const pair = pairOf(index);
    if (habits.formula(pair.noun, pair.verb) !== wanted) continue;
    if (habits.memory === 'kept' || run([...start], pair, habits) === PUZZLE_TARGET) return true;
  }
  return false;
}
