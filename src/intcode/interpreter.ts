// The machine, as plainly as it can be put. The compiler is tested against this file.
import { shorten } from '../input/printable.js';
import type { Value } from '../input/value.js';
import { add, bytesIn } from './arithmetic.js';
import { decode, IMMEDIATE, isJump, jumps, RELATIVE, type Mode } from './instructions.js';
import { Memory } from './memory.js';
import { Trap, type Stop } from './stop.js';

export const MAX_HELD_OUTPUTS = 2 ** 24;
export const OUTPUTS_FULL = 'the outputs held passed the limit of 16,777,216 values (2^24)';

const MISSING_HALT = 'the program ran off its end, where a 99 is missing';

function badAddress(address: Value): never {
  if (address < 0) throw new Trap('fault', `negative address ${shorten(String(address))}`);
  throw new Trap('limit', `address ${shorten(String(address))} is past the limit of 2^53 - 1`);
}

function checkAddress(address: Value): number {
  return typeof address === 'number' && address >= 0 ? address : badAddress(address);
}

export class Interpreter {
  readonly memory: Memory;
  /** The address of the next instruction. */
  pointer = 0;
  base: Value = 0;
  /** Instructions carried out, the 99 among them. */
  steps = 0;
  halted = false;
  outputs: Value[] = [];
  /** How many more outputs the host can hold. A very large one counts as several. */
  outputRoom = Infinity;
  #inputs: Value[] = [];
  #inputsTaken = 0;

  /** Starts a program, or copies another machine, all but its outputs. */
  constructor(source: readonly Value[] | Interpreter) {
    if (!(source instanceof Interpreter)) {
      this.memory = new Memory(source);
      return;
    }
    this.memory = new Memory(source.memory);
    this.pointer = source.pointer;
    this.base = source.base;
    this.steps = source.steps;
    this.halted = source.halted;
    this.#inputs = source.#inputs.slice(source.#inputsTaken);
  }

  get nextInput(): Value | undefined {
    return this.#inputs.at(this.#inputsTaken);
  }

  addInput(value: Value): void {
    if (this.#inputsTaken === this.#inputs.length) this.#inputs.length = this.#inputsTaken = 0;
    this.#inputs.push(value);
  }

  takeOutputs(): Value[] {
    const { outputs } = this;
    this.outputs = [];
    return outputs;
  }

  /** Steps and the dearer work on memory together: a fair measure of the time spent. */
  get effort(): number {
    return this.steps + this.memory.effort;
  }

  /** Runs until it stops, has taken `steps` more steps, or has spent `effort` more effort. */
  advance(steps: number, effort = steps): Stop | undefined {
    const lastStep = this.steps + steps;
    const mostEffort = this.effort + effort;
    while (this.steps < lastStep && this.effort < mostEffort) {
      const stop = this.step();
      if (stop) return stop;
    }
    return undefined;
  }

  /** Carries out one instruction. One that waits, faults or meets a limit changes nothing. */
  step(): Stop | undefined {
    try {
      return this.#execute();
    } catch (trap) {
      if (!(trap instanceof Trap)) throw trap;
      const { status, message } = trap;
      return status === 'fault' ? { status, address: this.pointer, message } : { status, message };
    }
  }

  /** Steps with `input` on offer for this step only. */
  stepWith(input: Value): Stop | undefined {
    this.addInput(input);
    const stop = this.step();
    this.#inputsTaken = this.#inputs.length;
    return stop;
  }

  /** The stop that needs no further step, if the machine is at one. */
  finished(): Stop | undefined {
    if (this.halted) return { status: 'halted' };
    if (this.pointer !== this.memory.programCells || this.memory.endWritten) return undefined;
    return { status: 'halted', warning: MISSING_HALT };
  }

  /** The cell that a parameter of the next instruction stands for. `index` counts from 0. */
  addressOf(modes: readonly Mode[], index: number): number {
    const cell = this.pointer + 1 + index;
    const mode = modes[index];
    if (mode === IMMEDIATE) return cell;
    const parameter = this.memory.read(cell);
    return checkAddress(mode === RELATIVE ? add(this.base, parameter) : parameter);
  }

  #execute(): Stop | undefined {
    const { memory, pointer } = this;
    if (this.halted || (pointer === memory.programCells && !memory.endWritten))
      return this.finished();
    const instruction = decode(memory.read(pointer));
    if (typeof instruction === 'string') throw new Trap('fault', instruction);
    const { operation, modes, size } = instruction;
    let next = pointer + size;
    if (next > Number.MAX_SAFE_INTEGER) badAddress(add(pointer, size));
    const a = operation.reads > 0 ? memory.read(this.addressOf(modes, 0)) : 0;

    if (operation.compute) {
      const b = memory.read(this.addressOf(modes, 1));
      memory.write(this.addressOf(modes, 2), operation.compute(a, b));
    } else if (isJump(operation)) {
      if (jumps(operation, a)) next = checkAddress(memory.read(this.addressOf(modes, 1)));
    } else if (operation.mnemonic === 'arb') {
      this.base = add(this.base, a);
    } else if (operation.mnemonic === 'in') {
      const address = this.addressOf(modes, 0);
      if (this.nextInput === undefined) return { status: 'waiting' };
      memory.write(address, this.nextInput);
      this.#inputsTaken++;
    } else if (operation.mnemonic === 'out') {
      this.#output(a);
    } else {
      this.steps++;
      this.halted = true;
      return this.finished();
    }
    this.pointer = next;
    this.steps++;
    return undefined;
  }

  #output(value: Value): void {
    const room = typeof value === 'number' ? 1 : Math.ceil(bytesIn(value) / 8);
    if (room > this.outputRoom) throw new Trap('limit', OUTPUTS_FULL);
    this.outputRoom -= room;
    this.outputs.push(value);
  }
}
