// A machine that can go backwards, by replaying its session from a snapshot. It takes requests and
// gives plain data, so a host can keep it in a worker.
import type { Value } from '../../base/value.js';
import type { Work } from '../../base/work.js';
import { analyseQuickly, type Analysis } from '../analysis/analyse.js';
import type { SourceMap } from '../assembly/source-map.js';
import { StepCounter } from '../choose-engine.js';
import { DEVICES } from '../devices/catalogue.js';
import { sceneOf, type DeviceName, type DeviceStop, type Scene } from '../devices/device.js';
import { isStop, type Plan } from '../machine/plan.js';
import { MachineState } from '../machine/state.js';
import type { StopReason } from '../machine/stop.js';
import { readCallStack, type CallStack, type ReturnPoint } from './call-stack.js';
import { lastDrawer, lastWriter, type Past, type Writer } from './causes.js';
import { History, type ConsoleEntry, type Moment } from './history.js';
import { windowsFor, type MemoryWindow } from './memory-window.js';
import {
  ARRIVED,
  copyMoment,
  Replay,
  type Pause,
  type ReplayListener,
  type Script,
} from './replay.js';
import { NEW_SESSION, type Edit, type Session } from './session.js';

/** Where a run is to end, if nothing pauses it sooner. */
export type Goal =
  | { readonly until: 'the end' }
  /** Just before an input, once the machine has taken this many. */
  | { readonly until: 'input'; readonly taken: number }
  | ({ readonly until: 'return' } & ReturnPoint);

/** All that there is to show of one step. */
export interface DebuggerView {
  readonly steps: number;
  /** The last step that this session is known to reach. */
  readonly furthest: number;
  readonly pointer: number;
  readonly base: Value;
  readonly cell0: Value;
  /** What the next instruction will do, or else why it cannot run. */
  readonly plan: Plan | undefined;
  readonly stop: StopReason | undefined;
  /** The cells around the selected one, and those around the pointer. Mostly they are the same. */
  readonly memory: MemoryWindow;
  readonly code: MemoryWindow;
  /** The latest part of the console, and how many entries came before it. */
  readonly console: readonly ConsoleEntry[];
  readonly earlierEntries: number;
  /** How many values have been sent by now and not yet taken. */
  readonly queued: number;
  /** For each input that has been begun, the step that took its first value. */
  readonly takenAt: readonly number[];
  /** How many values the program has taken, the device's among them. */
  readonly inputsTaken: number;
  readonly scene: Scene | undefined;
  readonly deviceStop: DeviceStop | undefined;
  readonly calls: CallStack;
}

/** A seek leaves a snapshot this far before its goal, so that stepping back again is quick. */
const RUN_UP = 2000;

/** How many items two lists have in common at their start. */
function commonLength<Item>(
  a: readonly Item[],
  b: readonly Item[],
  isSame: (x: Item, y: Item) => boolean,
): number {
  let length = 0;
  while (length < a.length && length < b.length && isSame(a[length], b[length])) length++;
  return length;
}

const isSameEdit = (a: Edit, b: Edit): boolean =>
  a.step === b.step && a.address === b.address && a.value === b.value;

export class Debugger {
  readonly #start: MachineState;
  readonly #listener: ReplayListener = {
    snapshotDue: () => this.#history.due,
    onSnapshot: (snapshot) => this.#history.add(snapshot),
    onInput: (index, step) => (this.#takenAt[index] = step),
  };
  /** The step that took each value of the script. */
  readonly #takenAt: number[] = [];
  #history!: History;
  #session = NEW_SESSION;
  #script: Script = { inputs: [], edits: [] };
  #now!: Replay;
  #nearby: Moment | undefined;
  #counting: { readonly replay: Replay; readonly counter: StepCounter } | undefined;
  #furthest = 0;
  #analysed: Analysis | undefined;

  constructor(
    private readonly program: readonly Value[],
    session = NEW_SESSION,
    private readonly source?: SourceMap,
  ) {
    this.#start = MachineState.start(program);
    this.#startOver(undefined);
    this.setSession(session);
  }

  /** Keeps what the sessions have in common. If that is less than the past, it goes back to there. */
  setSession(session: Session): void {
    const inputs = session.inputs.flatMap(({ values }) => values);
    const edits = session.edits.toSorted((a, b) => a.step - b.step);
    const sameInputs = commonLength(this.#script.inputs, inputs, (a, b) => a === b);
    // A further input takes the place of one that a device has supplied, however long ago.
    const displaces = inputs.length > sameInputs && this.#now.moment.device?.supply;
    if (session.device !== this.#session.device || displaces) this.#startOver(session.device);

    const old = this.#script;
    const sameEdits = commonLength(old.edits, edits, isSameEdit);
    const firstOtherEdit = Math.min(
      old.edits[sameEdits]?.step ?? Infinity,
      edits[sameEdits]?.step ?? Infinity,
    );
    const isValid = ({ machine, inputsGiven, editsMade }: Moment): boolean =>
      inputsGiven <= sameInputs && editsMade <= sameEdits && machine.steps <= firstOtherEdit;

    const lastValid = Math.min(firstOtherEdit, (this.#takenAt[sameInputs] ?? Infinity) - 1);
    this.#furthest = Math.min(Math.max(this.#furthest, this.#now.steps), lastValid);
    this.#takenAt.length = Math.min(this.#takenAt.length, sameInputs);
    this.#session = session;
    this.#script = { inputs, edits };
    this.#history.keepOnly(isValid);
    if (this.#nearby && !isValid(this.#nearby)) this.#nearby = undefined;
    if (this.#counting && isValid(this.#counting.replay.moment))
      this.#counting.replay.follow(this.#script);
    else this.#counting = undefined;
    if (isValid(this.#now.moment)) this.#now.follow(this.#script);
    else this.#now = this.#resume(this.#nearby ?? this.#history.latestUpTo(lastValid));
  }

  view(selected?: number): DebuggerView {
    const { machine, console, earlierEntries, inputsGiven, inputsTaken, device, deviceStop } =
      this.#now.moment;
    const { steps, pointer, base, memory } = machine;
    const planned = this.#now.plan();
    const [plan, stop] = isStop(planned) ? [undefined, planned] : [planned, undefined];

    const takenAt: number[] = [];
    let [values, queued, furthest] = [0, 0, Math.max(steps, this.#furthest)];
    for (const input of this.#session.inputs) {
      const isBegun = values < inputsGiven;
      if (isBegun) takenAt.push(this.#takenAt[values]);
      else furthest = Math.max(furthest, input.step);
      values += input.values.length;
      if (isBegun || input.step <= steps) queued = Math.max(0, values - inputsGiven);
    }
    return {
      steps,
      furthest,
      pointer,
      base,
      cell0: memory.read(0),
      plan,
      stop,
      ...windowsFor(machine, plan, selected),
      console: [...console],
      earlierEntries,
      queued,
      takenAt,
      inputsTaken,
      scene: device && sceneOf(device, stop?.status === 'halted'),
      deviceStop,
      calls: readCallStack(this.#analysis, machine),
    };
  }

  /** Goes to a step, earlier or later, past any breakpoints. It ends sooner if the program stops. */
  *seek(step: number): Work<void> {
    const start = this.#latestUpTo(step);
    this.#furthest = Math.max(this.#furthest, this.#now.steps);
    if (start !== this.#now.moment) this.#now = this.#resume(start);
    if (step - this.#now.steps > 2 * RUN_UP) {
      if (yield* this.#now.runTo(step - RUN_UP)) return;
      this.#nearby = copyMoment(this.#now.moment);
    }
    yield* this.#now.runTo(step);
  }

  /** Runs until the program stops, comes to a breakpoint, has written a watched cell, or arrives. */
  *run(goal: Goal = { until: 'the end' }): Work<Pause | undefined> {
    const { breakpoints, watchpoints: writes } = this.#session;
    const stops = goal.until === 'return' ? [...breakpoints, goal.address] : breakpoints;
    const points = stops.length + writes.length > 0 ? { stops, writes } : undefined;
    const growsUp = this.#analysis.functions.stackGrowsUp;
    for (;;) {
      const pause = yield* this.#now.runTo(
        Infinity,
        points,
        goal.until === 'input' ? goal.taken : Infinity,
      );
      if (goal.until !== 'return' || pause?.status !== 'breakpoint') return pause;
      const { base, steps } = this.#now.moment.machine;
      const isDeeper = growsUp ? base > goal.base : base < goal.base;
      if (pause.address === goal.address && !isDeeper) return ARRIVED;
      if (breakpoints.includes(pause.address)) return pause;
      yield { task: 'running', done: steps };
    }
  }

  /** How often each address has run by a step. Counting goes on from the last time, where it can. */
  *countsAt(step: number): Work<Map<number, number>> {
    if (!this.#counting || this.#counting.replay.steps > step) {
      const counter = new StepCounter();
      const listener = { ...this.#listener, snapshotDue: () => Infinity };
      const replay = new Replay(this.#history.first, this.#script, listener, counter);
      this.#counting = { replay, counter };
    }
    const { replay, counter } = this.#counting;
    yield* replay.runTo(step);
    return counter.counts;
  }

  /** Tells every input and output up to now, however many the console has dropped. */
  *transcript(onEntry: (entry: ConsoleEntry) => void): Work<void> {
    const replay = this.#resume(this.#history.first);
    replay.onEntry = onEntry;
    yield* replay.runTo(this.#now.steps);
  }

  /** What last wrote a cell. */
  lastWriter(address: number): Work<Writer> {
    return lastWriter(this.#past, this.#script.edits, address);
  }

  /** What last drew a tile of the device. */
  lastDrawer(x: number, y: number): Work<Writer> {
    return lastDrawer(this.#past, x, y);
  }

  /** A debugger that only counts or traces never needs it. */
  get #analysis(): Analysis {
    this.#analysed ??= analyseQuickly(this.program, this.source);
    return this.#analysed;
  }

  get #past(): Past {
    return {
      now: this.#now.steps,
      latestUpTo: (step) => this.#latestUpTo(step),
      resume: (moment) => this.#resume(moment),
    };
  }

  #startOver(device: DeviceName | undefined): void {
    this.#history = new History({
      machine: this.#start,
      inputsGiven: 0,
      editsMade: 0,
      inputsTaken: 0,
      device: device && DEVICES[device].create(),
      deviceStop: undefined,
      console: [],
      earlierEntries: 0,
    });
    this.#script = { inputs: [], edits: [] };
    this.#now = this.#resume(this.#history.first);
    this.#nearby = this.#counting = undefined;
    this.#furthest = this.#takenAt.length = 0;
  }

  /** The moment from which `step` is quickest to reach. */
  #latestUpTo(step: number): Moment {
    return [this.#nearby, this.#now.moment].reduce(
      (best: Moment, other) =>
        other && other.machine.steps <= step && other.machine.steps >= best.machine.steps
          ? other
          : best,
      this.#history.latestUpTo(step),
    );
  }

  #resume(snapshot: Moment): Replay {
    return new Replay(snapshot, this.#script, this.#listener);
  }
}
