// A machine that can go backwards. A session is its program, its inputs and its edits, so any step
// can be reached again by replaying from a snapshot.
import type { Value } from '../../input/value.js';
import type { Work } from '../../work.js';
import { Interpreter } from '../interpreter.js';
import { CompilingInterpreter } from '../jit/compiling-interpreter.js';
import { nextMove, type Move } from '../move.js';
import type { Stop } from '../stop.js';
import { History, type ConsoleEntry, type Moment } from './history.js';

/** A cell that the user set after `step` steps. */
export interface Edit {
  readonly step: number;
  readonly address: number;
  readonly value: Value;
}

/** Why a run paused. */
export type Pause =
  Stop | { readonly status: 'breakpoint' | 'watchpoint'; readonly address: number };

export type Writer =
  | { readonly by: 'instruction'; readonly step: number; readonly move: Move }
  | { readonly by: 'edit'; readonly step: number }
  | { readonly by: 'nothing' };

const CONSOLE_LENGTH = 30_000;
const SLICE_EFFORT = 50_000;
/** A seek leaves a snapshot this far before its goal, so that stepping back again is quick. */
const RUN_UP = 2000;

function copy(moment: Moment, Engine = Interpreter): Moment {
  return {
    ...moment,
    machine: new Engine(moment.machine),
    console: moment.console.slice(-CONSOLE_LENGTH),
  };
}

export class Debugger {
  breakpoints = new Set<number>();
  watchpoints = new Set<number>();
  readonly history: History;
  /** The last step that this session has reached. */
  furthest = 0;
  #now: Moment;
  #nearby: Moment | undefined;
  #inputs: Value[];
  #edits: Edit[];

  constructor(
    program: readonly Value[],
    inputs: readonly Value[] = [],
    edits: readonly Edit[] = [],
  ) {
    const start = { machine: new Interpreter(program), inputsGiven: 0, editsMade: 0, console: [] };
    this.history = new History(start);
    this.#inputs = [...inputs];
    this.#edits = edits.toSorted((a, b) => a.step - b.step);
    this.#now = this.#resume(start);
  }

  get machine(): Interpreter {
    return this.#now.machine;
  }

  get console(): readonly ConsoleEntry[] {
    return this.#now.console;
  }

  get inputs(): readonly Value[] {
    return this.#inputs;
  }

  get edits(): readonly Edit[] {
    return this.#edits;
  }

  /** The inputs that the program has yet to take. */
  get queued(): readonly Value[] {
    return this.#inputs.slice(this.#now.inputsGiven);
  }

  /** What the next instruction will do; undefined if it cannot run. */
  nextMove(): Move | undefined {
    return nextMove(this.machine, this.#inputs.at(this.#now.inputsGiven));
  }

  /** Why the next instruction cannot run, if it cannot. */
  stop(): Stop | undefined {
    // An instruction that cannot run changes nothing, so it is safe to try.
    return this.nextMove() ? undefined : this.machine.step();
  }

  /** Queues input. In the past, it takes the place of the input that came later. */
  input(values: readonly Value[]): void {
    const { machine, inputsGiven } = this.#now;
    if (machine.steps < this.furthest) {
      this.#inputs.length = inputsGiven;
      this.#forgetFuture();
    }
    this.#inputs = this.#inputs.concat(values);
  }

  /** Sets a cell now. What had happened after this step is forgotten. */
  edit(address: number, value: Value): void {
    const step = this.machine.steps;
    // First, so that an edit which passes a limit is not kept.
    this.machine.memory.write(address, value);
    this.#forgetFuture();
    this.#edits = this.#edits.filter((edit) => edit.step !== step || edit.address !== address);
    this.#now.editsMade = this.#edits.length;
    this.#edits.push({ step, address, value });
    this.#makeDueEdits(this.#now);
  }

  /** Goes to a step, earlier or later, past any breakpoints. It ends sooner if the program stops. */
  *seek(step: number): Work<void> {
    const candidates = [this.history.latestUpTo(step), this.#nearby, this.#now];
    const best = candidates.reduce((a, b) =>
      a && b && b.machine.steps <= step && b.machine.steps >= a.machine.steps ? b : a,
    );
    if (best && best !== this.#now) this.#now = this.#resume(best);
    if (step - this.machine.steps > 2 * RUN_UP) {
      if (yield* this.#runTo(step - RUN_UP)) return;
      this.#nearby = copy(this.#now);
    }
    yield* this.#runTo(step);
  }

  /** Runs until the program stops, comes to a breakpoint, or has written a watched cell. */
  *run(): Work<Pause | undefined> {
    const { breakpoints, watchpoints } = this;
    if (breakpoints.size + watchpoints.size === 0) return yield* this.#runTo(Infinity);
    return yield* this.#runTo(Infinity, ({ write }) => {
      const { pointer } = this.machine;
      if (write && watchpoints.has(write.address))
        return { status: 'watchpoint', address: write.address };
      return breakpoints.has(pointer) ? { status: 'breakpoint', address: pointer } : undefined;
    });
  }

  /** What last wrote a cell. */
  *lastWriter(address: number): Work<Writer> {
    const now = this.machine.steps;
    const edit = this.#edits.findLast((made) => made.address === address && made.step <= now);
    for (let end = now; end > (edit?.step ?? 0);) {
      const moment = this.#resume(this.history.latestUpTo(end - 1));
      const start = moment.machine.steps;
      let writer: Extract<Writer, { by: 'instruction' }> | undefined;
      const look = (move: Move): undefined => {
        if (move.write?.address === address)
          writer = { by: 'instruction', step: moment.machine.steps, move };
      };
      yield* this.#runTo(end, look, moment);
      if (writer && writer.step > (edit?.step ?? 0)) return writer;
      end = start;
    }
    return edit ? { by: 'edit', step: edit.step } : { by: 'nothing' };
  }

  #resume(snapshot: Moment): Moment {
    const moment = copy(snapshot, CompilingInterpreter);
    this.#makeDueEdits(moment);
    return moment;
  }

  #forgetFuture(): void {
    const step = this.machine.steps;
    this.#edits = this.#edits.filter((edit) => edit.step <= step);
    this.history.forgetFrom(step);
    this.#nearby = undefined;
    this.furthest = step;
  }

  #makeDueEdits(moment: Moment): void {
    const { machine } = moment;
    for (; this.#edits[moment.editsMade]?.step <= machine.steps; moment.editsMade++) {
      const { address, value } = this.#edits[moment.editsMade];
      machine.memory.write(address, value);
    }
  }

  *#runTo(
    last: number,
    afterEach?: (move: Move) => Pause | undefined,
    moment = this.#now,
  ): Work<Pause | undefined> {
    const { machine } = moment;
    let sliceEnd = machine.effort + SLICE_EFFORT;
    while (machine.steps < last) {
      const nextEdit = this.#edits[moment.editsMade]?.step ?? Infinity;
      const until = Math.min(last, nextEdit, Math.max(this.history.due, machine.steps + 1));
      const move = afterEach && nextMove(machine, this.#inputs.at(moment.inputsGiven));
      let stop = afterEach ? machine.step() : machine.advance(until - machine.steps, SLICE_EFFORT);
      for (const output of machine.takeOutputs()) moment.console.push(output);
      if (stop?.status === 'waiting') stop = this.#giveInput(moment);
      this.#keepUp(moment);
      const pause = stop ?? (move && afterEach(move));
      if (pause) return pause;
      if (machine.effort < sliceEnd) continue;
      sliceEnd = machine.effort + SLICE_EFFORT / (afterEach ? 4 : 1);
      yield { task: 'running', done: machine.steps, ...(last < Infinity && { total: last }) };
    }
    return undefined;
  }

  /** Inputs are handed over one at a time, so that no snapshot holds one that may be replaced. */
  #giveInput(moment: Moment): Stop | undefined {
    const input = this.#inputs.at(moment.inputsGiven);
    if (input === undefined) return { status: 'waiting' };
    const stop = moment.machine.stepWith(input);
    if (stop) return stop;
    moment.inputsGiven++;
    moment.console.push({ input });
    return undefined;
  }

  #keepUp(moment: Moment): void {
    const { steps } = moment.machine;
    if (moment.console.length > 2 * CONSOLE_LENGTH)
      moment.console = moment.console.slice(-CONSOLE_LENGTH);
    if (steps >= this.history.due) this.history.add(copy(moment));
    this.#makeDueEdits(moment);
    this.furthest = Math.max(this.furthest, steps);
  }
}
