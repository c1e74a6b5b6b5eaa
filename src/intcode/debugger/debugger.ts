// A machine that can go backwards, by replaying its session from a snapshot. It takes requests and
// gives plain data, so a host can keep it in a worker.
import type { Value } from '../../base/value.js';
import type { Work } from '../../base/work.js';
import type { Marks } from '../choose-engine.js';
import { isStop, type Plan } from '../machine/plan.js';
import { MachineState } from '../machine/state.js';
import type { StopReason } from '../machine/stop.js';
import { History, type ConsoleEntry, type Moment } from './history.js';
import { windowsFor, type MemoryWindow } from './memory-window.js';
import { copyMoment, Replay, type Pause, type ReplayListener, type Script } from './replay.js';
import { NEW_SESSION, type Edit, type Session } from './session.js';

interface Write {
  readonly by: 'instruction';
  readonly step: number;
  readonly plan: Plan;
}

export type Writer =
  Write | { readonly by: 'edit'; readonly step: number } | { readonly by: 'nothing' };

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
}

/** A seek leaves a snapshot this far before its goal, so that stepping back again is quick. */
const RUN_UP = 2000;
const WRITES_BEFORE_HALVING = 500;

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
  readonly #history: History;
  readonly #listener: ReplayListener;
  /** The step that took each value of the script. */
  readonly #takenAt: number[] = [];
  #session = NEW_SESSION;
  #script: Script = { inputs: [], edits: [] };
  #now: Replay;
  #nearby: Moment | undefined;
  #furthest = 0;

  constructor(program: readonly Value[], session = NEW_SESSION) {
    const start = {
      machine: MachineState.start(program),
      inputsGiven: 0,
      editsMade: 0,
      console: [],
      earlierEntries: 0,
    };
    const history = (this.#history = new History(start));
    this.#listener = {
      snapshotDue: () => history.due,
      onSnapshot: (snapshot) => history.add(snapshot),
      onInput: (index, step) => (this.#takenAt[index] = step),
    };
    this.#now = this.#resume(start);
    this.setSession(session);
  }

  /** Keeps what the sessions have in common. If that is less than the past, it goes back to there. */
  setSession(session: Session): void {
    const old = this.#script;
    const inputs = session.inputs.flatMap(({ values }) => values);
    const edits = session.edits.toSorted((a, b) => a.step - b.step);
    const sameInputs = commonLength(old.inputs, inputs, (a, b) => a === b);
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
    if (isValid(this.#now.moment)) this.#now.follow(this.#script);
    else this.#now = this.#resume(this.#nearby ?? this.#history.latestUpTo(lastValid));
  }

  view(selected?: number): DebuggerView {
    const { machine, console, earlierEntries, inputsGiven } = this.#now.moment;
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

  /** Runs until the program stops, comes to a breakpoint, or has written a watched cell. */
  run(): Work<Pause | undefined> {
    const { breakpoints: stops, watchpoints: writes } = this.#session;
    return this.#now.runTo(
      Infinity,
      stops.length + writes.length > 0 ? { stops, writes } : undefined,
    );
  }

  /** Tells every input and output up to now, however many the console has dropped. */
  *transcript(onEntry: (entry: ConsoleEntry) => void): Work<void> {
    const replay = this.#resume(this.#history.latestUpTo(0));
    replay.onEntry = onEntry;
    yield* replay.runTo(this.#now.steps);
  }

  /** What last wrote a cell. */
  *lastWriter(address: number): Work<Writer> {
    const now = this.#now.steps;
    const edit = this.#script.edits.findLast(
      (made) => made.address === address && made.step <= now,
    );
    const since = edit?.step ?? 0;
    for (let end = now; end > since;) {
      const start = this.#latestUpTo(end - 1);
      const writer = yield* this.#lastWrite({ stops: [], writes: [address] }, start, end);
      if (writer) return writer.step > since ? writer : { by: 'edit', step: since };
      end = start.machine.steps;
    }
    return edit ? { by: 'edit', step: since } : { by: 'nothing' };
  }

  /** Looks at each write after `start`, up to step `end`. Where they are many, it tries the later half first. */
  *#lastWrite(watch: Marks, start: Moment, end: number): Work<Write | undefined> {
    const replay = this.#resume(start);
    let last: Write | undefined;
    for (let seen = 0; seen < WRITES_BEFORE_HALVING; seen++) {
      const pause = yield* replay.runTo(end, watch);
      if (pause?.status !== 'watchpoint') return last;
      last = { by: 'instruction', step: replay.steps, plan: pause.plan };
    }
    const earlierHalf = copyMoment(replay.moment);
    const middle = Math.floor((replay.steps + end) / 2);
    yield* replay.runTo(middle);
    return (
      (yield* this.#lastWrite(watch, replay.moment, end)) ??
      (yield* this.#lastWrite(watch, earlierHalf, middle)) ??
      last
    );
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
