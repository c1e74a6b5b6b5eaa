// Runs a session on from a snapshot: it feeds the inputs, makes the edits and keeps the console.
import type { Value } from '../../base/value.js';
import type { Work } from '../../base/work.js';
import type { StepCounter } from '../choose-engine.js';
import { chooseEngine, countingEngine, skipToMark, type Marks } from '../choose-engine.js';
import type { Engine } from '../machine/engine.js';
import { isStop, planStep, type Plan } from '../machine/plan.js';
import { applyPlan } from '../machine/reference.js';
import { HALTED, type StopReason } from '../machine/stop.js';
import type { ConsoleEntry, Moment } from './history.js';
import type { Edit } from './session.js';

/** Why a run paused. */
export type Pause =
  | StopReason
  | { readonly status: 'arrived' }
  | { readonly status: 'breakpoint'; readonly address: number }
  | { readonly status: 'watchpoint'; readonly address: number; readonly plan: Plan };

/** A session's inputs and edits, in the order in which a run meets them. */
export interface Script {
  readonly inputs: readonly Value[];
  readonly edits: readonly Edit[];
}

/** What a replay tells its debugger. */
export interface ReplayListener {
  /** The step at which it next wants a snapshot. */
  snapshotDue(): number;
  onSnapshot(snapshot: Moment): void;
  onInput(index: number, step: number): void;
}

const CONSOLE_LENGTH = 30_000;
const SLICE_EFFORT = 50_000;

export const ARRIVED: Pause = { status: 'arrived' };

export function copyMoment({
  machine,
  device,
  console,
  earlierEntries,
  ...counts
}: Moment): Moment {
  const kept = console.slice(-CONSOLE_LENGTH);
  earlierEntries += console.length - kept.length;
  return {
    ...counts,
    machine: machine.clone(),
    device: device?.clone(),
    console: kept,
    earlierEntries,
  };
}

export class Replay {
  readonly moment: Moment;
  /** Hears of every entry, also those that the console does not keep. */
  onEntry: ((entry: ConsoleEntry) => void) | undefined;
  readonly #engine: Engine;
  #mostInputs = Infinity;

  constructor(
    snapshot: Moment,
    private script: Script,
    private readonly listener: ReplayListener,
    private readonly counter?: StepCounter,
  ) {
    this.moment = copyMoment(snapshot);
    const { machine } = this.moment;
    this.#engine = counter ? countingEngine(machine, counter) : chooseEngine(machine);
    this.#makeDueEdits();
  }

  get steps(): number {
    return this.moment.machine.steps;
  }

  /** How many inputs and outputs there have been. */
  get entries(): number {
    return this.moment.earlierEntries + this.moment.console.length;
  }

  /** Goes on with a script that agrees with the old one on all that has happened. */
  follow(script: Script): void {
    this.script = script;
    this.#makeDueEdits();
  }

  /** Inputs are never queued in the machine, or a snapshot could hold one that the user abandons. */
  plan(): Plan | StopReason {
    return planStep(this.moment.machine, this.#nextInput());
  }

  /**
   * Runs to step `last`. With `points`, it pauses at their stops, and after their writes. It also
   * pauses before an input, once the machine has taken `mostInputs`.
   */
  *runTo(last: number, points?: Marks, mostInputs = Infinity): Work<Pause | undefined> {
    this.#mostInputs = mostInputs;
    const { moment, listener } = this;
    const { machine } = moment;
    let sliceEnd = machine.effort + SLICE_EFFORT;
    while (machine.steps < last) {
      const nextEdit = this.script.edits[moment.editsMade]?.step ?? Infinity;
      const steps =
        Math.min(last, nextEdit, Math.max(listener.snapshotDue(), machine.steps + 1)) -
        machine.steps;
      const pause = points ? this.#advanceWatching(steps, points) : this.#advance(steps);
      if (machine.steps >= listener.snapshotDue()) listener.onSnapshot(copyMoment(moment));
      this.#makeDueEdits();
      if (pause) return pause;
      if (machine.effort < sliceEnd) continue;
      sliceEnd = machine.effort + SLICE_EFFORT;
      yield { task: 'running', done: machine.steps, ...(last < Infinity && { total: last }) };
    }
    return undefined;
  }

  #nextInput(): Value | undefined {
    const { inputsGiven, device, deviceStop } = this.moment;
    return this.script.inputs.at(inputsGiven) ?? (deviceStop ? undefined : device?.supply?.());
  }

  #advance(steps: number): Pause | undefined {
    const stop = this.#engine.advance(steps, SLICE_EFFORT);
    this.#collectOutputs();
    if (stop?.status !== 'waiting') return stop;
    const plan = this.plan();
    return isStop(plan) ? plan : this.#apply(plan);
  }

  /** The engine skips what cannot matter, and each step that might is looked at here. */
  #advanceWatching(steps: number, points: Marks): Pause | undefined {
    const { machine } = this.moment;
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
    return points.stops.includes(machine.pointer)
      ? { status: 'breakpoint', address: machine.pointer }
      : undefined;
  }

  #apply(plan: Plan): Pause | undefined {
    const { moment } = this;
    if (plan.takesInput && moment.inputsTaken >= this.#mostInputs) return ARRIVED;
    const stop = applyPlan(moment.machine, { ...plan, takesInput: false });
    if (stop?.status !== 'limit') this.counter?.onReferenceStep(plan);
    this.#collectOutputs();
    if (stop || !plan.takesInput || !plan.write) return stop;
    if (moment.inputsGiven < this.script.inputs.length)
      this.listener.onInput(moment.inputsGiven++, moment.machine.steps);
    moment.inputsTaken++;
    moment.device?.onInput?.(plan.write.value);
    this.#log({ input: plan.write.value });
    return undefined;
  }

  #collectOutputs(): void {
    const { moment } = this;
    for (const output of moment.machine.takeOutputs()) {
      this.#log(output);
      moment.deviceStop ??= moment.device?.onOutput(output);
    }
  }

  #log(entry: ConsoleEntry): void {
    const { moment } = this;
    this.onEntry?.(entry);
    if (moment.console.push(entry) < 2 * CONSOLE_LENGTH) return;
    moment.earlierEntries += moment.console.splice(0, CONSOLE_LENGTH).length;
  }

  #makeDueEdits(): void {
    const { moment, script } = this;
    for (; script.edits[moment.editsMade]?.step <= moment.machine.steps; moment.editsMade++) {
      const { address, value } = script.edits[moment.editsMade];
      moment.machine.memory.write(address, value);
    }
  }
}
