// The reference step: plan an instruction, then apply the plan.
import type { Value } from '../../base/value.js';
import { bytesIn } from './arithmetic.js';
import type { Engine } from './engine.js';
import { isStop, planStep, type Plan } from './plan.js';
import type { MachineState } from './state.js';
import { HALTED, type StopReason } from './stop.js';

const roomFor = (output: Value): number =>
  typeof output === 'number' ? 1 : Math.ceil(bytesIn(output) / 8);

/** Carries a plan out. If there is no room for its write or its output, nothing changes. */
export function applyPlan(state: MachineState, plan: Plan): StopReason | undefined {
  const { write, output } = plan;
  if (write && !state.memory.tryWrite(write.address, write.value)) {
    return { status: 'limit', limit: 'memory' };
  }
  if (output !== undefined) {
    const room = roomFor(output);
    if (room > state.outputRoom) return { status: 'limit', limit: 'outputs' };
    state.outputRoom -= room;
    state.addOutputs([output]);
  }
  if (plan.takesInput) state.inputsTaken++;
  state.base = plan.nextBase;
  state.pointer = plan.next ?? plan.address;
  state.halted = plan.next === undefined;
  state.steps++;
  return state.halted ? HALTED : undefined;
}

/** Takes one step. An instruction that waits, faults or meets a limit changes nothing. */
export function referenceStep(state: MachineState): StopReason | undefined {
  const plan = planStep(state);
  return isStop(plan) ? plan : applyPlan(state, plan);
}

export class ReferenceEngine implements Engine {
  constructor(readonly state: MachineState) {}

  advance(steps: number, effort: number): StopReason | undefined {
    const { state } = this;
    const lastStep = state.steps + steps;
    const mostEffort = state.effort + effort;
    while (state.steps < lastStep && state.effort < mostEffort) {
      const stop = referenceStep(state);
      if (stop) return stop;
    }
    return undefined;
  }
}
