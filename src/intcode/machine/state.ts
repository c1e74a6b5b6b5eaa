import type { Value } from '../../base/value.js';
import { Memory } from './memory.js';
import { HALTED, type StopReason } from './stop.js';

const NO_OUTPUTS: readonly Value[] = [];
const MAX_HELD_OUTPUTS = 2 ** 24;
/** A step in WebAssembly costs about this share of a reference step. */
export const FAST_STEP_EFFORT = 1 / 32;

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
  outputs: readonly Value[] = NO_OUTPUTS;
  /** How many more outputs may pile up until they are taken. A very large one counts as several. */
  outputRoom = MAX_HELD_OUTPUTS;

  /** Inputs, of which the first `inputsTaken` are used up. */
  inputs: Value[] = [];
  inputsTaken = 0;

  constructor(readonly memory: Memory) {}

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

  get nextInput(): Value | undefined {
    return this.inputs.at(this.inputsTaken);
  }

  addInput(value: Value): void {
    if (this.inputsTaken === this.inputs.length) {
      // One input after another is the usual case, and needs no new list.
      if (this.inputs.length === 1) this.inputs[0] = value;
      else this.inputs = [value];
      this.inputsTaken = 0;
      return;
    }
    // Used inputs go once they are half of the list, so that each is copied about once.
    if (2 * this.inputsTaken > this.inputs.length) {
      this.inputs = this.inputs.slice(this.inputsTaken);
      this.inputsTaken = 0;
    }
    this.inputs.push(value);
  }

  /** It may keep the array. */
  addOutputs(values: Value[]): void {
    if (this.outputs === NO_OUTPUTS) this.outputs = values;
    else for (const value of values) (this.outputs as Value[]).push(value);
  }

  takeOutputs(): Value[] {
    const { outputs } = this;
    this.outputs = NO_OUTPUTS;
    this.outputRoom = MAX_HELD_OUTPUTS;
    return outputs === NO_OUTPUTS ? [] : (outputs as Value[]);
  }

  /** An independent copy of all but the outputs. */
  clone(): MachineState {
    const copy = new MachineState(new Memory(this.memory));
    copy.inputs = this.inputs.slice(this.inputsTaken);
    copy.pointer = this.pointer;
    copy.base = this.base;
    copy.steps = this.steps;
    copy.halted = this.halted;
    return copy;
  }
}
