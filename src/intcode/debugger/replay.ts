// Runs a session on from a snapshot: it feeds the inputs, makes the edits and keeps the console.
import type { Value } from '../../base/value.js';
import type { Work } from '../../base/work.js';
import { chooseEngine, skipToMark, type Marks } from '../choose-engine.js';
import type { Engine } from '../machine/engine.js';
import { isStop, planStep, type Plan } from '../machine/plan.js';
import { applyPlan } from '../machine/reference.js';
import { HALTED, type StopReason } from '../machine/stop.js';
import type { ConsoleEntry, Moment } from './history.js';
import type { Edit } from './session.js';

/** Why a run paused. */
export type Pause =
  | StopReason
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

export function copyMoment({
  machine,
  inputsGiven,
  editsMade,
  console,
  earlierEntries,
}: Moment): Moment {
  const kept = console.slice(-CONSOLE_LENGTH);
  earlierEntries += console.length - kept.length;
  return { machine: machine.clone(), inputsGiven, editsMade, console: kept, earlierEntries };
}

export class Replay {
  readonly moment: Moment;
  /** Hears of every entry, also those that the console does not keep. */
  onEntry: ((entry: ConsoleEntry) => void) | undefined;
  readonly #engine: Engine;

  constructor(
    snapshot: Moment,
    private script: Script,
    private readonly listener: ReplayListener,
  ) {
    this.moment = copyMoment(snapshot);
    this.#engine = chooseEngine(this.moment.machine);
    this.#makeDueEdits();
  }

  get steps(): number {
    return this.moment.machine.steps;
  }

  /** Goes on with a script that agrees with the old one on all that has happened. */
  follow(script: Script): void {
    this.script = script;
    this.#makeDueEdits();
  }

  /** Inputs are never queued in the machine, or a snapshot could hold one that the user abandons. */
  plan(): Plan | StopReason {
    return planStep(this.moment.machine, this.script.inputs.at(this.moment.inputsGiven));
  }

  /** Runs to step `last`. With `points`, it pauses at their stops, and after their writes. */
  *runTo(last: number, points?: Marks): Work<Pause | undefined> {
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

  #advance(steps: number): StopReason | undefined {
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

  #apply(plan: Plan): StopReason | undefined {
    const { moment } = this;
    const stop = applyPlan(moment.machine, { ...plan, takesInput: false });
    this.#collectOutputs();
    if (stop || !plan.takesInput) return stop;
    this.listener.onInput(moment.inputsGiven, moment.machine.steps);
    this.#log({ input: this.script.inputs[moment.inputsGiven++] });
    return undefined;
  }

  #collectOutputs(): void {
    for (const output of this.moment.machine.takeOutputs()) this.#log(output);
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
