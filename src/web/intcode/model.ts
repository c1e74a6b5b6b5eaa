// Where the Intcode view stands, and the moves that change that. The debugger lives in a worker.
import { batch, computed, signal, type ReadonlySignal } from '@preact/signals';
import type { Value } from '../../base/value.js';
import type { Symbols } from '../../intcode/analysis/symbols.js';
import type { SourceMap } from '../../intcode/assembly/source-map.js';
import type { Writer } from '../../intcode/debugger/causes.js';
import type { DebuggerView, Goal } from '../../intcode/debugger/debugger.js';
import type { Pause } from '../../intcode/debugger/replay.js';
import {
  withEdit,
  withInputs,
  withStamps,
  type Edit,
  type Session,
} from '../../intcode/debugger/session.js';
import type { DeviceName } from '../../intcode/devices/device.js';
import type { Plan } from '../../intcode/machine/plan.js';
import { describePlan } from '../../intcode/machine/wording.js';
import type { InputModel } from '../shell/input-model.js';
import { download } from '../widgets/download.js';
import { Player } from '../widgets/motion.js';
import { onChange } from '../widgets/on-change.js';
import { Turns } from '../widgets/turns.js';
import type { Shown } from '../workers/debugger.worker.js';
import type { Job } from '../workers/latest.js';
import type { IntcodePosition } from '../workspace/document.js';
import type { Store } from '../workspace/store.js';
import { looksLikeText } from './console-text.js';
import { DeviceModel } from './device/model.js';
import { HeatModel } from './heat.js';
import { MOST_PHASES, phasesOf, type Phase } from './phases.js';
import { debuggerJob, type DebugRequest } from './requests.js';

type Points = 'breakpoints' | 'watchpoints';

export class IntcodeModel {
  readonly program: ReadonlySignal<readonly Value[]>;
  readonly session: ReadonlySignal<Session>;
  /** Where the view is going. `view` follows when the worker has come there. */
  readonly position: ReadonlySignal<IntcodePosition>;
  readonly view: ReadonlySignal<DebuggerView | undefined>;
  readonly source: ReadonlySignal<SourceMap | undefined>;
  readonly symbols: ReadonlySignal<Symbols>;
  readonly running: ReadonlySignal<boolean> = computed(
    () => this.#goal.value !== undefined || this.device.player.playing.value,
  );
  /** Why the last run paused, for as long as the view stays there. */
  readonly pause = computed(() =>
    this.#paused.value?.step === this.position.value.step ? this.#paused.value.pause : undefined,
  );
  readonly phases = computed((): readonly Phase[] => phasesOf(this.view.value?.plan));
  readonly phase = computed(
    (): Phase | undefined =>
      this.phases.value[Math.min(this.position.value.move, this.phases.value.length) - 1],
  );
  readonly asText = computed(() => this.position.value.ascii ?? false);
  readonly player = new Player(
    () => 1.25,
    async () => (await this.nextMove(), this.phases.value.length > 0),
  );
  readonly tracing = debuggerJob<{ address: number }, Writer>(
    'Tracing',
    (api, place, { address }) => api.lastWriter(place, address),
  );
  readonly device: DeviceModel;
  readonly heat: HeatModel;
  readonly jobs: readonly Job[];

  readonly #paused = signal<{ readonly pause: Pause; readonly step: number } | undefined>(
    undefined,
  );
  readonly #turns = new Turns(() => this.#debugging.settled());
  readonly #goal = signal<Goal | undefined>(undefined);
  readonly #debugging = debuggerJob(
    'Debugging',
    (api, place, { cell, goal }: { cell: number | undefined; goal: Goal | undefined }) =>
      api.show(place, cell, goal),
    {
      onResult: (shown) => this.#arrive(shown),
      onCancel: () => this.goTo(this.view.value?.steps ?? 0),
    },
  );
  readonly #transcribing = debuggerJob(
    'Writing the console out',
    (api, place, { asText }: { asText: boolean }) => api.transcript(place, asText),
    { onResult: (text) => download('intcode-console.txt', text, 'text/plain') },
  );

  constructor(
    private readonly store: Store,
    input: InputModel,
  ) {
    const step = store.select(({ intcode }) => intcode.step);
    const cell = store.select(({ intcode }) => intcode.cell);
    const isShown = store.select(({ view }) => view === 'intcode');
    const undone = computed(() => store.revisions.future.length);
    this.program = input.program;
    this.session = store.select(({ session }) => session);
    this.position = store.select(({ intcode }) => intcode);
    const shown = computed(() => {
      const last = this.#debugging.last.value;
      return last?.request.program === this.program.value ? last.result : undefined;
    });
    this.view = computed(() => shown.value?.view);
    this.source = input.source;
    this.symbols = computed(() => input.analysis.value.symbols);
    this.device = new DeviceModel(
      store,
      this,
      computed(() => shown.value?.suggested),
    );
    this.heat = new HeatModel(this, isShown);
    this.jobs = [
      this.#debugging,
      this.tracing,
      this.#transcribing,
      this.device.tracing,
      this.heat.counting,
    ];

    // Another program, another view and an undo each end what was going on.
    onChange([this.program, isShown, undone], () => this.#interrupt());
    this.#debugging.follow(() =>
      isShown.value
        ? {
            program: this.program.value,
            source: this.source.peek(),
            session: this.session.value,
            step: step.value,
            cell: cell.value,
            goal: this.#goal.value,
          }
        : undefined,
    );
    this.tracing.follow(() => void [this.program.value, this.session.value, cell.value]);
  }

  /** A cell as it is drawn: at the move that writes it, with its new value. */
  valueAt(address: number): Value | undefined {
    const view = this.view.value;
    const write = this.phase.value === 'write' ? view?.plan?.write : undefined;
    return write?.address === address
      ? write.value
      : view?.memory.cells[address - view.memory.origin];
  }

  /** What an instruction does, in the names of the source. */
  describe(plan: Plan): string {
    return describePlan(plan, (cell) => this.symbols.value.cellName(cell, plan));
  }

  goTo(step: number): void {
    batch(() => {
      this.#interrupt();
      this.store.set('intcode', { step: Math.max(0, step), move: 0 });
    });
  }

  stepBy(steps: number): void {
    this.goTo(this.position.value.step + steps);
  }

  nextMove(): Promise<unknown> {
    this.#stopRunning();
    return this.#turns.take(() => {
      const { step, move } = this.position.value;
      this.store.set(
        'intcode',
        move < this.phases.value.length ? { move: move + 1 } : { step: step + 1, move: 1 },
      );
    });
  }

  previousMove(): Promise<unknown> {
    this.#stopRunning();
    return this.#turns.take(() => {
      const { step } = this.position.value;
      const move = Math.min(this.position.value.move, this.phases.value.length);
      this.store.set(
        'intcode',
        move > 1 || step === 0
          ? { move: Math.max(0, move - 1) }
          : { step: step - 1, move: MOST_PHASES },
      );
    });
  }

  /** The steps just before the previous input was taken, and before the next one is. */
  get inputSteps(): [previous: number | undefined, next: number | undefined] {
    const { step } = this.position.value;
    const begun = this.view.value?.takenAt.length ?? 0;
    const { inputs } = this.session.value;
    const previous = inputs.findLast((input, index) => index < begun && input.step <= step);
    const future = inputs.filter((input) => input.step > step);
    const next = future.find((input) => input.step - 1 > step);
    return [
      previous && previous.step - 1,
      next ? next.step - 1 : future.length > 0 ? Infinity : undefined,
    ];
  }

  run(goal: Goal = { until: 'the end' }): void {
    const { step } = this.position.value;
    // A run leaves from a breakpoint, so one on the very first instruction would never be met.
    const stopsAtOnce =
      step === 0 && this.session.value.breakpoints.includes(0) && !this.pause.value;
    batch(() => {
      this.#interrupt();
      this.store.set('intcode', { move: 0 });
      if (stopsAtOnce) this.#paused.value = { pause: { status: 'breakpoint', address: 0 }, step };
      else this.#goal.value = goal;
    });
  }

  /** Takes a call, or a statement of the source, as one step. */
  stepOver(): Promise<unknown> {
    return this.#whenThere(({ pointer, base, calls }) => {
      const span = this.source.value?.spanAt(pointer);
      const isReturn = span?.kind === 'ret' || span?.kind === 'end';
      const afterCall = span?.kind === 'call' && {
        address: span.address + span.size,
        base: Number(base),
      };
      const point = isReturn ? calls.out : afterCall || calls.over;
      if (point) this.#runOn({ until: 'return', ...point });
      else this.store.set('intcode', { step: this.position.value.step + 1, move: 0 });
    });
  }

  stepOut(): Promise<unknown> {
    return this.#whenThere(({ calls: { out } }) => out && this.#runOn({ until: 'return', ...out }));
  }

  /** Runs until the program has taken more inputs, and wants the next. `inputs` replace the future's. */
  frames(
    count: number,
    inputs: (view: DebuggerView) => readonly Value[],
    gesture?: unknown,
  ): Promise<unknown> {
    return this.#turns.take(() => {
      const view = this.view.value;
      if (!view || (view.stop && view.stop.status !== 'waiting')) return;
      const lists = inputs(view).map((value) => [value]);
      batch(() => {
        if (lists.length > 0)
          this.store.change(
            'playing',
            (now) => ({ ...now, session: withInputs(now.session, view.steps, lists) }),
            gesture,
          );
        this.#runOn({ until: 'input', taken: view.inputsTaken + count });
      });
    });
  }

  /** Queues inputs, in place of any that came later, and runs on if a reply is to be expected. */
  send(lists: readonly (readonly Value[])[]): void {
    if (this.device.suppliesInputs) return this.#sendFirst(lists);
    const { step } = this.position.value;
    const furthest = this.view.value?.furthest ?? Infinity;
    const isPast =
      step > 0 ? step < furthest : this.session.value.inputs.some((input) => input.step > 0);
    batch(() => {
      this.#change('sending input', (session) => withInputs(session, step, lists));
      this.store.set('intcode', { unsent: '' });
      if (isPast) this.run();
    });
    if (!isPast) void this.#turns.take(() => this.view.value?.plan?.takesInput && this.run());
  }

  edit(address: number, value: Value): void {
    const { step } = this.position.value;
    this.#change('editing a cell', (session) => withEdit(session, { step, address, value }), step);
  }

  removeEdit(edit: Edit): void {
    this.#change('removing an edit', (session) => ({
      ...session,
      edits: session.edits.filter((other) => other !== edit),
    }));
  }

  /** Sets a cell before the first step, and starts over. */
  startWith(address: number, value: Value): void {
    this.#change('setting a cell', (session) => withEdit(session, { step: 0, address, value }), 0);
  }

  /** Starts over with no inputs and no edits. A device keeps those at step 0, which set its game up. */
  reset(): void {
    const update = (session: Session): Session => ({
      ...session,
      inputs: [],
      edits: session.device ? session.edits.filter(({ step }) => step === 0) : [],
    });
    this.#change('resetting', update, 0);
    this.device.drawFirstFrame();
  }

  attach(device: DeviceName | undefined): void {
    this.#change(
      'choosing a device',
      (session) => ({ ...session, device }),
      this.position.value.step,
    );
    this.device.drawFirstFrame();
  }

  /** On the first code from a line of the source on. */
  toggleBreakpointOnLine(line: number): void {
    const span = this.source.value?.codeFrom(line);
    if (!span) return;
    const isThere = (point: number): boolean =>
      point >= span.address && point < span.address + span.size;
    this.togglePoint('breakpoints', this.session.value.breakpoints.find(isThere) ?? span.address);
  }

  togglePoint(kind: Points, address: number): void {
    this.#change(kind === 'breakpoints' ? 'the breakpoint' : 'the watchpoint', (session) => {
      const points = session[kind];
      return {
        ...session,
        [kind]: points.includes(address)
          ? points.filter((point) => point !== address)
          : [...points, address],
      };
    });
  }

  select(cell: number | undefined): void {
    this.store.set('intcode', { cell });
  }

  findWriter(address: number): void {
    this.tracing.ask({ ...this.request, address });
  }

  downloadConsole(): void {
    this.#transcribing.ask({ ...this.request, asText: this.asText.value });
  }

  get request(): DebugRequest {
    return {
      program: this.program.value,
      source: this.source.value,
      session: this.session.value,
      step: this.position.value.step,
    };
  }

  /** With `step`, the view also stops there. */
  #change(label: string, update: (session: Session) => Session, step?: number): void {
    batch(() => {
      this.store.change(label, (now) => ({ ...now, session: update(now.session) }));
      if (step !== undefined) this.goTo(step);
    });
  }

  /** A device's own inputs begin where the user's end, so these go in at the start. */
  #sendFirst(lists: readonly (readonly Value[])[]): void {
    this.#change(
      'sending input',
      (session) => ({ ...session, inputs: withInputs(session, 0, lists).inputs }),
      0,
    );
    this.store.set('intcode', { unsent: '' });
  }

  /** Acts on the view, once that has caught up with earlier presses. */
  #whenThere(act: (view: DebuggerView) => unknown): Promise<unknown> {
    this.player.pause();
    this.device.stop();
    return this.#turns.take(() => this.view.value && act(this.view.value));
  }

  #runOn(goal: Goal): void {
    batch(() => {
      this.store.set('intcode', { move: 0 });
      this.#paused.value = undefined;
      this.#goal.value = goal;
    });
  }

  #stopRunning(): void {
    this.device.stop();
    this.#goal.value = undefined;
  }

  #interrupt(): void {
    this.player.pause();
    this.#turns.clear();
    this.#stopRunning();
    this.#paused.value = undefined;
  }

  /** A run goes on by itself from here, since the new step is a new request. */
  #arrive({ view, pause }: Shown): void {
    this.store.adjust((now) => ({
      ...now,
      session: withStamps(now.session, view.takenAt),
      intcode: {
        ...now.intcode,
        step: view.steps,
        ascii: now.intcode.ascii ?? (looksLikeText(view.console) || undefined),
      },
    }));
    if (!pause) return;
    this.#goal.value = undefined;
    this.#paused.value = { pause, step: view.steps };
  }
}
