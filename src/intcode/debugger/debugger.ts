// Every rule of stepping, forwards and backwards. A host only passes requests on, and shows the result.
import type { Value } from '../../base/value.js';
import type { Work } from '../../base/work.js';
import { analyseQuickly, type Analysis } from '../analysis/analyse.js';
import type { UserNames } from '../analysis/user-names.js';
import type { SourceMap } from '../assembly/source-map.js';
import type { Marks } from '../choose-engine.js';
import { sceneOf, type Scene } from '../devices/device.js';
import { isStop } from '../machine/plan.js';
import type { MachineState } from '../machine/state.js';
import { readCallStack, type CallStack, type ReturnPoint } from './call-stack.js';
import { lastDrawer, lastHitBetween, lastWriter, type Writer } from './past.js';
import { backByInputs, nextInput, stepOut, stepOver, TO_THE_END, toStep } from './goals.js';
import type { Goal, Goals } from './goals.js';
import { windowsFor, type MemoryView } from './memory-window.js';
import { ARRIVED, type Pause } from './replay.js';
import { NEW_SESSION, type Session } from './session.js';
import { Timeline } from './timeline.js';
import type { ConsoleView, DebuggerView, InputsView, Position } from './view.js';

export class Debugger {
  /** Why the last run ended where the debugger stands. A host that seeks back there may restore it. */
  pause: Pause | undefined;
  readonly timeline: Timeline;
  #analysis: Analysis | undefined;

  constructor(
    readonly program: readonly Value[],
    session = NEW_SESSION,
    private source?: SourceMap,
    private readonly names?: UserNames,
  ) {
    this.timeline = new Timeline(program);
    this.timeline.setSession(session);
  }

  /** Each input that has been taken is stamped with its step, so changes should start from this. */
  get session(): Session {
    return this.timeline.session;
  }

  /** If the new session has another past, the debugger goes back to a step that they share. */
  setSession(session: Session): void {
    const before = this.timeline.now;
    this.timeline.setSession(session);
    if (this.timeline.now !== before) this.pause = undefined;
  }

  /** The analysis is made when first needed, which is never for a debugger that only counts steps. */
  get analysis(): Analysis {
    this.#analysis ??= analyseQuickly(this.program, this.source, this.names);
    return this.#analysis;
  }

  /** Replaces the source with one that assembles to the same cells. */
  setSource(source: SourceMap | undefined): void {
    this.source = source;
    this.#analysis = undefined;
  }

  position(): Position {
    const { steps, pointer, base, memory } = this.#machine;
    const next = this.timeline.now.plan();
    const stop = isStop(next) ? next : undefined;
    return {
      steps,
      furthest: this.timeline.furthest,
      pointer,
      base,
      cell0: memory.read(0),
      plan: isStop(next) ? undefined : next,
      stop,
      hasEnded: stop !== undefined && stop.status !== 'waiting',
    };
  }

  inputs(): InputsView {
    return this.timeline.inputs();
  }

  read(address: number): Value {
    return this.#machine.memory.read(address);
  }

  memory(selected?: number): MemoryView {
    return windowsFor(this.#machine, this.position().plan, selected);
  }

  console(): ConsoleView {
    const { console, earlierEntries } = this.timeline.now.state;
    return { console: [...console], earlierEntries };
  }

  scene(): Scene | undefined {
    const { driver, machine } = this.timeline.now.state;
    return driver && sceneOf(driver.device, machine.finished !== undefined);
  }

  calls(): CallStack {
    return readCallStack(this.analysis, this.#machine);
  }

  goals(): Goals {
    const machine = this.#machine;
    const calls = this.calls();
    return {
      stepOver: stepOver(machine, calls, this.source?.spanAt(machine.pointer)),
      stepOut: stepOut(calls),
      previousInput: backByInputs(this.inputs().takenAt, 1),
      nextInput: nextInput(this.session.inputs, machine.steps),
    };
  }

  /** All of the parts above. */
  view(selected?: number): DebuggerView {
    return {
      ...this.position(),
      ...this.inputs(),
      ...this.memory(selected),
      ...this.console(),
      scene: this.scene(),
      calls: this.calls(),
      goals: this.goals(),
    };
  }

  /** Goes to a step, earlier or later, past any breakpoints. It ends sooner if the program stops. */
  *seek(step: number): Work<void> {
    yield* this.run(toStep(step));
  }

  /** Runs to a goal, unless the program stops or a breakpoint or a watched write comes first. */
  *run(goal: Goal = TO_THE_END): Work<Pause> {
    const isLeavingPause = this.pause !== undefined && this.pause.status !== 'arrived';
    this.pause = undefined;
    try {
      // A run leaves from where it stands, so it would never come to a breakpoint on its first step.
      const atStart = goal.until === 'end' && !isLeavingPause ? this.#breakpointAtStart : undefined;
      this.pause = atStart ?? (yield* this.#runTo(goal)) ?? ARRIVED;
      return this.pause;
    } finally {
      this.timeline.stampInputs();
    }
  }

  /** What last wrote a cell. */
  lastWriter(address: number): Work<Writer> {
    return lastWriter(this.timeline.past, this.session.edits, address);
  }

  /** What last drew a tile of the device. */
  lastDrawer(x: number, y: number): Work<Writer> {
    return lastDrawer(this.timeline.past, x, y);
  }

  #runTo(goal: Goal): Work<Pause | undefined> {
    switch (goal.until) {
      case 'end':
        return this.timeline.now.runTo(Infinity, this.#points());
      case 'start':
        return this.#runBack();
      case 'step':
        return this.timeline.goTo(goal.step);
      case 'input':
        return this.timeline.now.runTo(Infinity, this.#points(), goal.taken);
      case 'return':
        return this.#runToReturn(goal);
    }
  }

  /** Goes to the last place where a run from the start would have paused. */
  *#runBack(): Work<Pause | undefined> {
    const { timeline } = this;
    const points = this.#points();
    while (points && timeline.now.steps > 1) {
      const end = timeline.now.steps - 1;
      const start = timeline.past.latestUpTo(end - 1);
      const last = yield* lastHitBetween(timeline.past, points, start, end);
      // Without a hit, it moves to the first step that it has ruled out, so that a host can show progress.
      yield* timeline.jumpTo(last?.step ?? start.machine.steps + 1);
      if (last) return last.hit;
      yield { task: 'running back', done: timeline.now.steps };
    }
    yield* timeline.jumpTo(0);
    return this.#breakpointAtStart;
  }

  *#runToReturn(point: ReturnPoint): Work<Pause | undefined> {
    const points = this.#points(point.address);
    const { stackGrowsUp } = this.analysis.functions;
    for (;;) {
      const pause = yield* this.timeline.now.runTo(Infinity, points);
      if (pause?.status !== 'breakpoint') return pause;
      const { base, steps } = this.#machine;
      const isDeeper = stackGrowsUp ? base > point.base : base < point.base;
      if (pause.address === point.address && !isDeeper) return ARRIVED;
      if (this.session.breakpoints.includes(pause.address)) return pause;
      yield { task: 'running', done: steps };
    }
  }

  /** Undefined if there are none, so that a run can take its fastest engine. */
  #points(...alsoStops: number[]): Marks | undefined {
    const stops = [...this.session.breakpoints, ...alsoStops];
    const writes = this.session.watchpoints;
    return stops.length + writes.length > 0 ? { stops, writes } : undefined;
  }

  get #breakpointAtStart(): Pause | undefined {
    const isThere = this.timeline.now.steps === 0 && this.session.breakpoints.includes(0);
    return isThere ? { status: 'breakpoint', address: 0 } : undefined;
  }

  get #machine(): MachineState {
    return this.timeline.now.state.machine;
  }
}
