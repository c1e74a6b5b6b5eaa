// A short run finds the code behind rewritten opcodes and computed jumps.
import type { Value } from '../../base/value.js';
import { isStop, planStep, type Plan } from '../machine/plan.js';
import { applyPlan } from '../machine/reference.js';
import type { MachineState } from '../machine/state.js';

/** The addresses that a run was seen to use. */
export interface Trial {
  /** Instructions that ran as the program has them, and those that ran only once rewritten. */
  readonly ran: ReadonlySet<number>;
  readonly ranRewritten: ReadonlySet<number>;
  /** For each cell that was written, the first instruction to do so. */
  readonly written: ReadonlyMap<number, number>;
}

const EFFORT = 20_000;
/** Those who give inputs want to see the code that these reach. */
const EFFORT_WITH_INPUTS = 2_000_000;

/** Runs `machine` on its queued inputs, and then for a little longer on 1s. */
export function runTrial(
  program: readonly Value[],
  machine: MachineState,
  { effort = EFFORT, onStep }: { effort?: number; onStep?: (plan: Plan) => void } = {},
): Trial {
  const ran = new Set<number>();
  const ranRewritten = new Set<number>();
  const written = new Map<number, number>();
  let mostEffort = machine.inputs.length > 0 ? EFFORT_WITH_INPUTS : effort;
  while (machine.effort < mostEffort) {
    let plan = planStep(machine);
    if (isStop(plan) && plan.status === 'waiting') {
      mostEffort = Math.min(mostEffort, machine.effort + effort);
      machine.addInput(1);
      plan = planStep(machine);
    }
    if (isStop(plan)) break;
    if (plan.word === program[plan.address]) ran.add(plan.address);
    else ranRewritten.add(plan.address);
    const cell = plan.write?.address ?? Infinity;
    if (cell < program.length && !written.has(cell)) written.set(cell, plan.address);
    onStep?.(plan);
    const stop = applyPlan(machine, plan);
    if (stop) break;
  }
  return { ran, ranRewritten, written };
}
