import type { Value } from '../../base/value.js';
import type { Work } from '../../base/work.js';
import { isStop, planStep } from '../machine/plan.js';
import { applyPlan } from '../machine/reference.js';
import { MachineState } from '../machine/state.js';
import { NotDay2Error, refuseLaterDay } from './not-day2.js';
import { PairRunner, SIDE, type Pair, type Try } from './tries.js';

export const PART_1_PAIR: Pair = { noun: 12, verb: 2 };

/** Part 1's run. Throws a `NotDay2Error` if the program is from a later day. */
export function* runPartOne(program: readonly Value[], maxSteps?: number): Work<Try> {
  refuseLaterDay(program);
  const tried = yield* new PairRunner(program, maxSteps).attempt(PART_1_PAIR);
  if (tried.usesIo) throw new NotDay2Error();
  return tried;
}

/** True of the puzzle's small examples, which are not meant to have a noun and a verb set. */
export function readsPastItsEnd(program: readonly Value[]): boolean {
  if (program.length >= SIDE) return false;
  const machine = MachineState.start(program);
  machine.memory.write(1, PART_1_PAIR.noun);
  machine.memory.write(2, PART_1_PAIR.verb);
  while (machine.steps < SIDE) {
    const plan = planStep(machine);
    if (isStop(plan)) break;
    if (plan.reads.some(({ address }) => address >= program.length)) return true;
    if (applyPlan(machine, plan)) break;
  }
  return false;
}
