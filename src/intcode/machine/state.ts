import type { Value } from '../../base/value.js';
import { Memory } from './memory.js';
import { HALTED, type StopReason } from './stop.js';

export const MAX_HELD_OUTPUTS = 2 ** 24;
/** A step in WebAssembly costs about this share of a reference step. */
const FAST_STEP_EFFORT = 1 / 32;

/** The inputs that a machine has yet to take. */
export class InputQueue {
  #values: Value[] = [];
  #taken = 0;

  get length(): number {
    return this.#values.length - this.#taken;
  }

  peek(ahead = 0): Value | undefined {
    return ahead < this.length ? this.#values[this.#taken + ahead] : undefined;
  }

  add(value: Value): void {
    if (this.length === 0) this.#values.length = this.#taken = 0;
    this.#values.push(value);
  }

  drop(count: number): void {
    this.#taken += count;
  }

  clone(): InputQueue {
    const copy = new InputQueue();
    copy.#values = this.#values.slice(this.#taken);
    return copy;
  }
}

/** All that a machine is. It does nothing by itself: an `Engine` advances it. */
export class MachineState {
  /** The address of the next instruction. */
  pointer = 0;
  base: Value = 0;
  /** Instructions carried out, the 99 among them. */
  steps = 0;
  /** How many of those ran in WebAssembly. */
  fastSteps = 0;
  halted = false;
  outputs: Value[] = [];
  /** How many more outputs the host can hold. A very large one counts as several. */
  outputRoom = Infinity;

  constructor(
    readonly memory: Memory,
    readonly inputs = new InputQueue(),
  ) {}

  static start(program: readonly Value[]): MachineState {
    return new MachineState(new Memory(program));
  }

  /** The work done so far, in units of one reference step. Unlike a clock, it is repeatable. */
  get effort(): number {
    return this.steps - this.fastSteps * (1 - FAST_STEP_EFFORT) + this.memory.effort;
  }

  /** The stop that needs no further step, if the machine is at one. */
  get finished(): StopReason | undefined {
    if (this.halted) return HALTED;
    const { programCells, endWritten } = this.memory;
    if (this.pointer !== programCells || endWritten) return undefined;
    return { status: 'halted', ranOffTheEnd: true };
  }

  takeOutputs(): Value[] {
    const { outputs } = this;
    this.outputs = [];
    return outputs;
  }

  /** An independent copy of all but the outputs. */
  clone(): MachineState {
    const copy = new MachineState(new Memory(this.memory), this.inputs.clone());
    copy.pointer = this.pointer;
    copy.base = this.base;
    copy.steps = this.steps;
    copy.halted = this.halted;
    return copy;
  }
}
