// Runs a session on from a snapshot: it feeds the inputs, makes the edits and keeps the console.
import type { Value } from '../../base/value.js';
import type { Work } from '../../base/work.js';
import { chooseEngine, countingEngine, skipToMark } from '../choose-engine.js';
import type { Marks, StepCounter } from '../choose-engine.js';
import type { Refusal, RunEnd } from '../devices/driver.js';
import type { Engine } from '../machine/engine.js';
import { isStop, planStep, type Plan } from '../machine/plan.js';
import { applyPlan } from '../machine/reference.js';
import type { MachineState } from '../machine/state.js';
import { HALTED } from '../machine/stop.js';
import type { ConsoleEntry, RunState } from './history.js';
import type { Edit } from './session.js';

/** A run has come to a breakpoint, or has just written a watched cell. */
export type Hit =
  | { readonly status: 'breakpoint'; readonly address: number }
  | { readonly status: 'watchpoint'; readonly address: number; readonly plan: Plan };

/** Where a run pauses. A stop counts only if the machine that has come to it passes the test. */
export interface Points extends Marks {
  readonly pausesAt?: (machine: MachineState) => boolean;
}

/** Why a run paused. */
export type Pause = RunEnd | Hit | { readonly status: 'arrived' };

/** A session's inputs and edits, in the order in which a run meets them. */
export interface Script {
  readonly inputs: readonly Value[];
  readonly edits: readonly Edit[];
}

/** What a replay tells its debugger. */
export interface ReplayListener {
  /** The step at which it next wants a snapshot. */
  snapshotDue(): number;
  onSnapshot(snapshot: RunState): void;
  onInput(index: number, step: number): void;
}

const CONSOLE_LENGTH = 30_000;
const SLICE_EFFORT = 50_000;
/** A stop that does not pause the run costs far more than its one step. */
const ROUNDS_IN_SLICE = 10_000;

export const ARRIVED: Pause = { status: 'arrived' };

export function copyState(state: RunState): RunState {
  const console = state.console.slice(-CONSOLE_LENGTH);
  return {
    ...state,
    machine: state.machine.clone(),
    driver: state.driver?.clone(),
    console,
    earlierEntries: state.earlierEntries + state.console.length - console.length,
  };
}

export class Replay {
  readonly state: RunState;
  /** Hears of every entry, also those that the console does not keep. */
  onEntry: ((entry: ConsoleEntry) => void) | undefined;
  readonly #engine: Engine;
  #mostInputs = Infinity;

  constructor(
    snapshot: RunState,
    private script: Script,
    private readonly listener: ReplayListener,
    private readonly counter?: StepCounter,
  ) {
    this.state = copyState(snapshot);
    const { machine } = this.state;
    this.#engine = counter ? countingEngine(machine, counter) : chooseEngine(machine);
    this.#makeDueEdits();
  }

  get steps(): number {
    return this.state.machine.steps;
  }

  /** Goes on with a script that agrees with the old one on all that has happened. */
  follow(script: Script): void {
    this.script = script;
    this.#makeDueEdits();
  }

  /** Inputs are never queued in the machine, or a snapshot could hold one that the user abandons. */
  plan(): Plan | RunEnd {
    const { machine, driver, inputsGiven } = this.state;
    const fromUser = this.script.inputs.at(inputsGiven);
    return driver?.refusal ?? planStep(machine, driver ? driver.nextInput(fromUser) : fromUser);
  }

  /**
   * Runs to step `last`. With `points`, it pauses at their stops, and after their writes. It also
   * pauses before an input, once the machine has taken `mostInputs`.
   */
  *runTo(last: number, points?: Points, mostInputs = Infinity): Work<Pause | undefined> {
    this.#mostInputs = mostInputs;
    const { state, listener } = this;
    const { machine } = state;
    let sliceEnd = machine.effort + SLICE_EFFORT;
    for (let round = 1; machine.steps < last; round++) {
      if (state.driver?.refusal) return state.driver.refusal;
      // A device may refuse any output, so the engine is made to stop before each.
      if (state.driver) machine.outputRoom = 0;
      const nextEdit = this.script.edits[state.editsMade]?.step ?? Infinity;
      const steps =
        Math.min(last, nextEdit, Math.max(listener.snapshotDue(), machine.steps + 1)) -
        machine.steps;
      const pause = points ? this.#advanceWatching(steps, points) : this.#advance(steps);
      if (machine.steps >= listener.snapshotDue()) listener.onSnapshot(copyState(state));
      this.#makeDueEdits();
      if (pause) return pause;
      if (machine.effort < sliceEnd && round % ROUNDS_IN_SLICE !== 0) continue;
      sliceEnd = machine.effort + SLICE_EFFORT;
      yield { task: 'running', done: machine.steps, ...(last < Infinity && { total: last }) };
    }
    return undefined;
  }

  #advance(steps: number): Pause | undefined {
    const stop = this.#engine.advance(steps, SLICE_EFFORT);
    this.#collectOutputs();
    const isAtOutput = stop?.status === 'limit' && stop.limit === 'outputs';
    if (stop?.status !== 'waiting' && !isAtOutput) return stop;
    const plan = this.plan();
    return isStop(plan) ? plan : this.#apply(plan);
  }

  /** The engine skips what cannot matter, and each step that might is looked at here. */
  #advanceWatching(steps: number, points: Points): Pause | undefined {
    const { machine } = this.state;
    const before = machine.steps;
    skipToMark(machine, points, steps);
    this.#collectOutputs();
    if (machine.halted) return HALTED;
    if (machine.steps === before) {
      const plan = this.plan();
      if (isStop(plan)) return plan;
      const stop = this.#apply(plan);
      if (stop) return stop;
      const address = plan.write?.address ?? -1;
      if (points.writes.includes(address)) return { status: 'watchpoint', address, plan };
    }
    const isHit = points.stops.includes(machine.pointer) && (points.pausesAt?.(machine) ?? true);
    return isHit ? { status: 'breakpoint', address: machine.pointer } : undefined;
  }

  #apply(plan: Plan): Pause | undefined {
    const { state } = this;
    if (plan.takesInput && state.inputsTaken >= this.#mostInputs) return ARRIVED;
    const stop = applyPlan(state.machine, plan.takesInput ? { ...plan, takesInput: false } : plan);
    if (stop?.status !== 'limit') this.counter?.onReferenceStep(plan);
    if (!stop && plan.takesInput && plan.write) this.#noteInput(plan.write.value);
    return this.#collectOutputs() ?? stop;
  }

  #noteInput(input: Value): void {
    const { state } = this;
    if (state.inputsGiven < this.script.inputs.length) {
      this.listener.onInput(state.inputsGiven, state.machine.steps);
      state.inputsGiven++;
    }
    state.inputsTaken++;
    state.driver?.onInput(input);
    this.#log({ input });
  }

  #collectOutputs(): Refusal | undefined {
    const { machine, driver } = this.state;
    for (const output of machine.takeOutputs()) {
      this.#log(output);
      driver?.onOutput(output);
    }
    return driver?.refusal;
  }

  #log(entry: ConsoleEntry): void {
    const { state } = this;
    this.onEntry?.(entry);
    state.console.push(entry);
    if (state.console.length < 2 * CONSOLE_LENGTH) return;
    state.earlierEntries += state.console.splice(0, CONSOLE_LENGTH).length;
  }

  #makeDueEdits(): void {
    const { state, script } = this;
    for (; script.edits[state.editsMade]?.step <= state.machine.steps; state.editsMade++) {
      const { address, value } = script.edits[state.editsMade];
      state.machine.memory.write(address, value);
    }
  }
}
