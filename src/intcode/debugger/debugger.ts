// A machine that can go backwards, by replaying its session from a snapshot. It takes requests and
// gives plain data, so a host can keep it in a worker.
import type { Value } from '../../base/value.js';
import type { Work } from '../../base/work.js';
import { chooseEngine, skipToMark, type Marks } from '../choose-engine.js';
import type { Engine } from '../machine/engine.js';
import { isStop, planStep, type Plan } from '../machine/plan.js';
import { applyPlan } from '../machine/reference.js';
import { MachineState } from '../machine/state.js';
import { HALTED, type StopReason } from '../machine/stop.js';
import { History, type ConsoleEntry, type Moment } from './history.js';
import { windowAround, type MemoryWindow } from './memory-window.js';
import { NEW_SESSION, type Edit, type Session } from './session.js';

/** Why a run paused. */
export type Pause =
  | StopReason
  | { readonly status: 'breakpoint'; readonly address: number }
  | { readonly status: 'watchpoint'; readonly address: number; readonly plan: Plan };

interface Write {
  readonly by: 'instruction';
  readonly step: number;
  readonly plan: Plan;
}

export type Writer =
  Write | { readonly by: 'edit'; readonly step: number } | { readonly by: 'nothing' };

/** All that there is to show of one step. */
export interface DebuggerView extends MemoryWindow {
  readonly steps: number;
  /** The last step that this session has reached. */
  readonly furthest: number;
  readonly pointer: number;
  readonly base: Value;
  readonly cell0: Value;
  /** What the next instruction will do, or else why it cannot run. */
  readonly plan: Plan | undefined;
  readonly stop: StopReason | undefined;
  readonly console: readonly ConsoleEntry[];
  /** How many inputs the program has yet to take. */
  readonly queued: number;
  readonly session: Session;
}

const CONSOLE_LENGTH = 30_000;
const SLICE_EFFORT = 50_000;
const WRITES_BEFORE_HALVING = 500;
/** A seek leaves a snapshot this far before its goal, so that stepping back again is quick. */
const RUN_UP = 2000;

function copy({ machine, inputsGiven, editsMade, console }: Moment): Moment {
  return {
    machine: machine.clone(),
    inputsGiven,
    editsMade,
    console: console.slice(-CONSOLE_LENGTH),
  };
}

/** A snapshot with an engine, so that it can run on. */
interface Running extends Moment {
  readonly engine: Engine;
}

export class Debugger {
  #points: Marks = { stops: [], writes: [] };
  readonly #history: History;
  #furthest = 0;
  #now: Running;
  #nearby: Moment | undefined;
  #inputs: Value[];
  #edits: Edit[];

  constructor(program: readonly Value[], session: Session = NEW_SESSION) {
    const start = {
      machine: MachineState.start(program),
      inputsGiven: 0,
      editsMade: 0,
      console: [],
    };
    this.#history = new History(start);
    this.#inputs = [...session.inputs];
    this.#edits = session.edits.toSorted((a, b) => a.step - b.step);
    this.#now = this.#resume(start);
    this.setPoints(session);
  }

  /** Shows the memory around the `selected` cell, or else around the next instruction. */
  view(selected?: number): DebuggerView {
    const { machine, console, inputsGiven } = this.#now;
    const { steps, pointer, base, memory } = machine;
    const planned = this.#plan(this.#now);
    const [plan, stop] = isStop(planned) ? [undefined, planned] : [planned, undefined];
    const lookUps = plan ? [...plan.reads, ...(plan.write ? [plan.write] : [])] : [];
    const wanted = [
      pointer + (plan?.parameters.length ?? 0),
      pointer,
      ...lookUps.map(({ address }) => address),
    ];
    return {
      ...windowAround(memory, selected ?? pointer, wanted),
      steps,
      furthest: this.#furthest,
      pointer,
      base,
      cell0: memory.read(0),
      plan,
      stop,
      console: [...console],
      queued: this.#inputs.length - inputsGiven,
      session: {
        inputs: [...this.#inputs],
        edits: [...this.#edits],
        breakpoints: [...this.#points.stops],
        watchpoints: [...this.#points.writes],
      },
    };
  }

  setPoints({ breakpoints, watchpoints }: Pick<Session, 'breakpoints' | 'watchpoints'>): void {
    this.#points = { stops: [...breakpoints], writes: [...watchpoints] };
  }

  /** Queues input. In the past, it takes the place of the input that came later. */
  input(values: readonly Value[]): void {
    const { machine, inputsGiven } = this.#now;
    if (machine.steps < this.#furthest) {
      this.#inputs.length = inputsGiven;
      this.#forgetFuture();
    }
    this.#inputs = this.#inputs.concat(values);
  }

  /** Sets a cell now. What had happened after this step is forgotten. */
  edit(address: number, value: Value): void {
    const step = this.#now.machine.steps;
    // First, so that an edit which passes a limit is not kept.
    this.#now.machine.memory.write(address, value);
    this.#forgetFuture();
    this.#edits = this.#edits.filter((edit) => edit.step !== step || edit.address !== address);
    this.#now.editsMade = this.#edits.length;
    this.#edits.push({ step, address, value });
    this.#makeDueEdits(this.#now);
  }

  /** Goes to a step, earlier or later, past any breakpoints. It ends sooner if the program stops. */
  *seek(step: number): Work<void> {
    const best = this.#latestUpTo(step);
    if (best !== this.#now) this.#now = this.#resume(best);
    if (step - this.#now.machine.steps > 2 * RUN_UP) {
      if (yield* this.#runTo(step - RUN_UP)) return;
      this.#nearby = copy(this.#now);
    }
    yield* this.#runTo(step);
  }

  /** Runs until the program stops, comes to a breakpoint, or has written a watched cell. */
  run(): Work<Pause | undefined> {
    const { stops, writes } = this.#points;
    return this.#runTo(
      Infinity,
      this.#now,
      stops.length + writes.length > 0 ? this.#points : undefined,
    );
  }

  /** What last wrote a cell. */
  *lastWriter(address: number): Work<Writer> {
    const now = this.#now.machine.steps;
    const edit = this.#edits.findLast((made) => made.address === address && made.step <= now);
    const since = edit?.step ?? 0;
    for (let end = now; end > since;) {
      const start = this.#latestUpTo(end - 1);
      const writer = yield* this.#lastWrite(address, start, end);
      if (writer) return writer.step > since ? writer : { by: 'edit', step: since };
      end = start.machine.steps;
    }
    return edit ? { by: 'edit', step: since } : { by: 'nothing' };
  }

  /** Looks at each write after `start`, up to step `end`. Where they are many, it tries the later half first. */
  *#lastWrite(address: number, start: Moment, end: number): Work<Write | undefined> {
    const moment = this.#resume(start);
    const { machine } = moment;
    const watch = { stops: [], writes: [address] };
    let last: Write | undefined;
    for (let seen = 0; seen < WRITES_BEFORE_HALVING; seen++) {
      const pause = yield* this.#runTo(end, moment, watch);
      if (pause?.status !== 'watchpoint') return last;
      last = { by: 'instruction', step: machine.steps, plan: pause.plan };
    }
    const earlierHalf = copy(moment);
    const middle = Math.floor((machine.steps + end) / 2);
    yield* this.#runTo(middle, moment);
    return (
      (yield* this.#lastWrite(address, moment, end)) ??
      (yield* this.#lastWrite(address, earlierHalf, middle)) ??
      last
    );
  }

  /** The moment from which `step` is quickest to reach. */
  #latestUpTo(step: number): Moment {
    return [this.#nearby, this.#now].reduce(
      (best: Moment, other) =>
        other && other.machine.steps <= step && other.machine.steps >= best.machine.steps
          ? other
          : best,
      this.#history.latestUpTo(step),
    );
  }

  #resume(snapshot: Moment): Running {
    const moment = copy(snapshot);
    this.#makeDueEdits(moment);
    return { ...moment, engine: chooseEngine(moment.machine) };
  }

  /** Inputs are never queued in the machine, or a snapshot could hold one that the user replaces. */
  #plan({ machine, inputsGiven }: Moment): Plan | StopReason {
    return planStep(machine, this.#inputs.at(inputsGiven));
  }

  #forgetFuture(): void {
    const step = this.#now.machine.steps;
    this.#edits = this.#edits.filter((edit) => edit.step <= step);
    this.#history.forgetFrom(step);
    this.#nearby = undefined;
    this.#furthest = step;
  }

  #makeDueEdits(moment: Moment): void {
    const { machine } = moment;
    for (; this.#edits[moment.editsMade]?.step <= machine.steps; moment.editsMade++) {
      const { address, value } = this.#edits[moment.editsMade];
      machine.memory.write(address, value);
    }
  }

  *#runTo(last: number, moment = this.#now, points?: Marks): Work<Pause | undefined> {
    const { machine } = moment;
    let sliceEnd = machine.effort + SLICE_EFFORT;
    while (machine.steps < last) {
      const nextEdit = this.#edits[moment.editsMade]?.step ?? Infinity;
      const until = Math.min(last, nextEdit, Math.max(this.#history.due, machine.steps + 1));
      const steps = until - machine.steps;
      const pause = points
        ? this.#advanceWatching(moment, steps, points)
        : this.#advance(moment, steps);
      this.#keepUp(moment);
      if (pause) return pause;
      if (machine.effort < sliceEnd) continue;
      sliceEnd = machine.effort + SLICE_EFFORT;
      yield { task: 'running', done: machine.steps, ...(last < Infinity && { total: last }) };
    }
    return undefined;
  }

  #advance(moment: Running, steps: number): StopReason | undefined {
    const stop = moment.engine.advance(steps, SLICE_EFFORT);
    this.#collectOutputs(moment);
    if (stop?.status !== 'waiting') return stop;
    const plan = this.#plan(moment);
    return isStop(plan) ? plan : this.#apply(moment, plan);
  }

  /** The engine skips what cannot matter, and each step that might is looked at here. */
  #advanceWatching(moment: Moment, steps: number, points: Marks): Pause | undefined {
    const { machine } = moment;
    const before = machine.steps;
    skipToMark(machine, points, steps);
    this.#collectOutputs(moment);
    if (machine.halted) return HALTED;
    if (machine.steps === before) {
      const plan = this.#plan(moment);
      if (isStop(plan)) return plan;
      const stop = this.#apply(moment, plan);
      if (stop) return stop;
      const address = plan.write?.address ?? -1;
      if (points.writes.includes(address)) return { status: 'watchpoint', address, plan };
    }
    return points.stops.includes(machine.pointer)
      ? { status: 'breakpoint', address: machine.pointer }
      : undefined;
  }

  #apply(moment: Moment, plan: Plan): StopReason | undefined {
    const stop = applyPlan(moment.machine, { ...plan, takesInput: false });
    this.#collectOutputs(moment);
    if (!stop && plan.takesInput)
      moment.console.push({ input: this.#inputs[moment.inputsGiven++] });
    return stop;
  }

  #collectOutputs({ machine, console }: Moment): void {
    for (const output of machine.takeOutputs()) console.push(output);
  }

  #keepUp(moment: Moment): void {
    const { steps } = moment.machine;
    if (moment.console.length > 2 * CONSOLE_LENGTH)
      moment.console = moment.console.slice(-CONSOLE_LENGTH);
    if (steps >= this.#history.due) this.#history.add(copy(moment));
    this.#makeDueEdits(moment);
    this.#furthest = Math.max(this.#furthest, steps);
  }
}
