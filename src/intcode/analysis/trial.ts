// A short run finds the code behind rewritten opcodes and computed jumps.
import type { Value } from '../../base/value.js';
import { isStop, planStep } from '../machine/plan.js';
import { applyPlan } from '../machine/reference.js';
import { MachineState } from '../machine/state.js';
import { CodeMap } from './code-map.js';

/** What is known of a program beside its cells. */
export interface Hints {
  /** Addresses at which there is code. */
  readonly code?: readonly number[] | undefined;
  /** The machine to try it on, with the user's inputs and settings. It is used up. */
  readonly trial?: MachineState | undefined;
}

const EFFORT = 20_000;
/** Those who give inputs want to see the code that these reach. */
const EFFORT_WITH_INPUTS = 2_000_000;

export function mapCode(program: readonly Value[], { code = [], trial }: Hints = {}): CodeMap {
  const machine = trial ?? MachineState.start(program);
  const visited = new Set<number>([0, ...code]);
  const written = new Set<number>();
  const changed = new Set<number>();
  for (let most = machine.inputs.length > 0 ? EFFORT_WITH_INPUTS : EFFORT; machine.effort < most;) {
    let plan = planStep(machine);
    if (isStop(plan) && plan.status === 'waiting') {
      most = Math.min(most, machine.effort + EFFORT);
      machine.addInput(1);
      plan = planStep(machine);
    }
    if (isStop(plan)) break;
    (plan.word === program[plan.address] ? visited : changed).add(plan.address);
    if (plan.write && plan.write.address < program.length) written.add(plan.write.address);
    if (applyPlan(machine, plan)) break;
  }
  const map = new CodeMap(program, [...visited, ...changed]);
  for (const address of written) map.markWritten(address);
  return map;
}
