// A program under the debugger, with what the prompt and the debug adapter both need of it.
import { grouped } from '../../base/printable.js';
import type { Value } from '../../base/value.js';
import { betweenSlices, finish } from '../../base/work.js';
import { InputError } from '../../input/errors.js';
import { analyseQuickly } from '../../intcode/analysis/analyse.js';
import type { Symbols } from '../../intcode/analysis/symbols.js';
import type { StackFrame } from '../../intcode/debugger/call-stack.js';
import type { Debugger } from '../../intcode/debugger/debugger.js';
import type { Goal } from '../../intcode/debugger/goals.js';
import { testOf, withPoints, type Point } from '../../intcode/debugger/points.js';
import { addressOf, valueOf, type Viewpoint } from '../../intcode/debugger/query.js';
import {
  readCell,
  readCondition,
  readQuery,
  readRange,
} from '../../intcode/debugger/read-query.js';
import type { Context } from '../../intcode/debugger/read-query.js';
import type { Hit, Pause } from '../../intcode/debugger/replay.js';
import { withInputs } from '../../intcode/debugger/session.js';
import { drive } from '../drive.js';
import { debuggerFor } from '../machine/debugging.js';
import type { Setup } from '../machine/setup.js';
import { listingText, sourceText, type ProgramText } from './program-text.js';

export interface Cells {
  readonly address: number;
  readonly size: number;
}

const LONGEST_RANGE = 100_000;

export class Debuggee {
  readonly debug: Debugger;
  readonly text: ProgramText;

  constructor(readonly setup: Setup) {
    const { program, source, names, machine } = setup;
    this.debug = debuggerFor(setup);
    this.debug.analysis = analyseQuickly(program, source, names, machine.clone());
    this.text = source ? sourceText(source) : listingText(this.debug.analysis);
  }

  get symbols(): Symbols {
    return this.debug.analysis.symbols;
  }

  /** The innermost first. Outside all known code, there is still one. */
  frames(): readonly StackFrame[] {
    const { frames } = this.debug.calls();
    const { pointer: address, base } = this.debug.machine;
    if (frames.length > 0) return frames;
    return [{ entry: undefined, address, start: 0, base: Number(base), cells: [] }];
  }

  /** `frame` counts callers from 0. This and the two below throw an `InputError`. */
  value(text: string, frame = 0): Value {
    const { context, viewpoint } = this.#within(frame);
    return valueOf(readQuery(text, context), viewpoint);
  }

  cell(text: string, frame = 0): number {
    const { context, viewpoint } = this.#within(frame);
    return addressOf(readCell(text, context), viewpoint);
  }

  /** Undefined if the text is no range. */
  range(text: string, frame = 0): Cells | undefined {
    const { context, viewpoint } = this.#within(frame);
    const [first, last] = readRange(text, context)?.map((end) => addressOf(end, viewpoint)) ?? [];
    if (first === undefined) return undefined;
    if (last < first) throw new InputError(`the range runs backwards, from ${first} to ${last}`);
    if (last - first >= LONGEST_RANGE)
      throw new InputError(`a range has at most ${grouped(LONGEST_RANGE)} cells`);
    return { address: first, size: last - first + 1 };
  }

  valuesOf({ address, size }: Cells): Value[] {
    return Array.from({ length: size }, (_, at) => this.debug.read(address + at));
  }

  /** A cell's name, as things stand. */
  nameOf(cell: number): string {
    const { symbols } = this;
    return symbols.cellNameDuring(cell, this.frames()) ?? symbols.labelNear(cell) ?? `cell ${cell}`;
  }

  /** Throws an `InputError` if the condition cannot be read there. */
  breakpointAt(address: number, condition?: string): Point {
    if (condition) readCondition(condition, { symbols: this.symbols, address });
    return { kind: 'breakpoints', address, condition };
  }

  setPoints(points: readonly Point[]): void {
    this.debug.setSession(withPoints(this.debug.session, points));
  }

  /** Whether a point is among those that have paused the run. */
  hasCaused(hit: Hit, { kind, address, condition }: Point): boolean {
    if (kind !== `${hit.status}s` || address !== hit.address) return false;
    return !condition || testOf(condition, address, this.symbols)(this.debug.machine);
  }

  set(address: number, value: Value): void {
    finish(this.debug.edit(address, value));
  }

  /** Gives the count of the changes that it has dropped. */
  restart(): number {
    return finish(this.debug.restart()).length;
  }

  /** Queues inputs. Tells whether they take the place of others, which a run had taken further on. */
  send(values: readonly Value[]): boolean {
    const { debug } = this;
    const before = debug.session.inputs.length;
    debug.setSession(withInputs(debug.session, debug.machine.steps, [values]));
    return debug.session.inputs.length <= before;
  }

  /** Undefined if `signal` has paused the run. Outputs come to `show` in batches. */
  async run(
    goal: Goal,
    signal: AbortSignal,
    show: (outputs: Value[]) => void,
  ): Promise<Pause | undefined> {
    const outputs: Value[] = [];
    const flush = (): void => {
      if (outputs.length > 0) show(outputs.splice(0));
    };
    const run = this.debug.run(goal, (entry) => {
      if (typeof entry !== 'object') outputs.push(entry);
    });
    try {
      return await drive(betweenSlices(flush, run), signal);
    } catch (error) {
      if (error === signal.reason) return undefined;
      throw error;
    }
  }

  #within(frame: number): { context: Context; viewpoint: Viewpoint } {
    const { memory, pointer, base } = this.debug.machine;
    const caller = frame > 0 ? this.frames().at(frame) : undefined;
    return {
      context: { symbols: this.symbols, address: caller?.address ?? pointer },
      viewpoint: { memory, base: caller?.base ?? base },
    };
  }
}
