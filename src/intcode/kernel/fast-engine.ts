import type { Engine } from '../machine/engine.js';
import { isStop, planStep, type Plan } from '../machine/plan.js';
import { applyPlan } from '../machine/reference.js';
import { FAST_STEP_EFFORT, type MachineState } from '../machine/state.js';
import { HALTED, WAITING, type StopReason } from '../machine/stop.js';
import { EXIT, type Exit } from './abi.js';
import type { Marks } from './arena.js';
import { call, MOST_STEPS_IN_CALL, slotToRun } from './call.js';
import type { ArenaSlot } from './slots.js';

/** What runs between the steps that are handed over. The compiler brings its own. */
export interface Runner {
  /** Takes up to `steps` steps of a machine that is in `slot`. */
  run(state: MachineState, slot: ArenaSlot, steps: number): Exit;
  /** Hears of every step that the reference has taken, the last one too. */
  onReferenceStep?(plan: Plan): void;
  /** Hears of such a step if the machine is to go on in `slot`. */
  afterHandOver?(state: MachineState, slot: ArenaSlot, plan: Plan): void;
}

export const INTERPRETER: Runner = {
  run: (state, slot, steps) => call(state, slot, slot.arena.interpret, steps),
};

/** Runs a machine in WebAssembly. Large values, far addresses and faults go to the reference step. */
export class FastEngine implements Engine {
  constructor(
    readonly state: MachineState,
    private readonly runner = INTERPRETER,
  ) {}

  advance(steps: number, effort: number): StopReason | undefined {
    const { state } = this;
    const firstStep = state.steps;
    const mostEffort = effort === Infinity ? undefined : state.effort + effort;
    for (let done = 0; done < steps; done = state.steps - firstStep) {
      let allowed = steps < done + MOST_STEPS_IN_CALL ? steps - done : MOST_STEPS_IN_CALL;
      if (mostEffort !== undefined) {
        allowed = Math.min(allowed, Math.ceil((mostEffort - state.effort) / FAST_STEP_EFFORT));
        if (allowed <= 0) break;
      }
      const slot = slotToRun(state);
      if (slot) {
        const exit = this.runner.run(state, slot, allowed);
        if (exit === EXIT.halted) return HALTED;
        if (exit === EXIT.needsInput && state.inputsTaken === state.inputs.length) return WAITING;
        if (exit === EXIT.outOfFuel || exit === EXIT.atMark) continue;
      }
      const stop = this.#handOver(slot);
      if (stop) return stop;
    }
    return undefined;
  }

  #handOver(slot: ArenaSlot | undefined): StopReason | undefined {
    const { state } = this;
    const plan = planStep(state);
    if (isStop(plan)) return plan;
    const stop = applyPlan(state, plan);
    if (stop?.status !== 'limit') this.runner.onReferenceStep?.(plan);
    if (stop || !slot) return stop;
    prepareForNextTime(state, slot, plan);
    this.runner.afterHandOver?.(state, slot, plan);
    return undefined;
  }
}

/** Removes the cause of a hand-over, where that is cheap. */
function prepareForNextTime({ memory }: MachineState, slot: ArenaSlot, plan: Plan): void {
  slot.arena.learnWord(plan);
  for (const { address } of plan.reads) memory.noteFarRead(address);
  memory.noteFarRead(plan.address + 3);
}

/**
 * Takes up to `steps` steps, but only such as touch no mark and need no reference step. It stops at
 * the first marked instruction that it comes to, and before any write to a marked cell.
 */
export function skipToMark(state: MachineState, marks: Marks, steps: number): void {
  const slot = slotToRun(state);
  if (!slot) return;
  slot.arena.setMarks(marks);
  const exit = call(
    state,
    slot,
    slot.arena.interpreter('marked'),
    Math.min(steps, MOST_STEPS_IN_CALL),
  );
  const plan = exit === EXIT.handOver ? planStep(state) : undefined;
  if (plan && !isStop(plan)) prepareForNextTime(state, slot, plan);
}
