// A complete Intcode machine as people write one, with room for their mistakes.
import { isWithinLimit, narrow, type Value } from '../../base/value.js';
import { add, multiply } from '../../intcode/machine/arithmetic.js';
import {
  compute,
  IMMEDIATE,
  instructionOf,
  OPERATIONS,
  parameterCount,
  POSITION,
  RELATIVE,
  type Computation,
  type Jump,
  type Operation,
} from '../../intcode/machine/instructions.js';
import { RIGHT_MACHINE, type MachineModel, type WriteSlip } from './model.js';

/** Each may end the run, by giving false. */
export interface Observer {
  onStep?(address: number, word: Value): boolean;
  onOutput?(value: Value): boolean;
}

/** Ends a run where a real one would crash. */
const CRASH = Symbol('crash');

export class FaultyMachine {
  steps = 0;
  #pointer = 0;
  #base: Value = 0;
  #word = 0;
  #operation: Operation = OPERATIONS[0];
  readonly #cells: Value[];
  readonly #far = new Map<number, Value>();
  readonly #inputs: Value[];

  constructor(
    program: readonly Value[],
    inputs: readonly Value[],
    private readonly model: MachineModel,
  ) {
    this.#cells = program.map((cell) => this.#fit(cell));
    this.#inputs = model.inputs === 'last first' ? [...inputs] : inputs.toReversed();
  }

  /** False if it was still running after `mostSteps` steps. A crash counts as an end. */
  run(mostSteps: number, observer: Observer): boolean {
    try {
      for (; this.steps < mostSteps; this.steps++) if (!this.#step(observer)) return true;
      return false;
    } catch (error) {
      if (error !== CRASH) throw error;
      return true;
    }
  }

  #step(observer: Observer): boolean {
    const { model } = this;
    const word = this.#load(this.#pointer);
    if (observer.onStep?.(this.#pointer, word) === false || typeof word !== 'number') return false;
    const operation = instructionOf(word % 100)?.operation;
    if (!operation) return false;
    this.#word = word;
    this.#operation = operation;
    let next = this.#pointer + 1 + parameterCount(operation);

    switch (operation.kind) {
      case 'compute': {
        const result = this.#compute(operation, this.#read(0), this.#read(1));
        const isComparison = operation.mnemonic === 'lt' || operation.mnemonic === 'eq';
        if (result !== 0 || !isComparison || model.writesFalse)
          this.#write(2, model.resultWrites, result);
        break;
      }
      case 'input': {
        const input =
          model.fixedInput ??
          (model.inputs === 'not consumed' ? this.#inputs.at(-1) : this.#inputs.pop());
        if (input === undefined) return false;
        this.#write(0, model.inputWrites, input);
        break;
      }
      case 'output':
        if (observer.onOutput?.(this.#read(0)) === false || model.stopsAtOutput) return false;
        break;
      case 'jump':
        if (this.#jumps(operation, this.#read(0))) next = Number(this.#target()) + model.afterJump;
        break;
      case 'move base':
        if (model.base !== 'never moved')
          this.#base = add(model.base === 'set' ? 0 : this.#base, this.#read(0));
        break;
      case 'halt':
        return false;
    }
    this.#pointer = next;
    return true;
  }

  #compute(operation: Computation, a: Value, b: Value): Value {
    const { less, equalUpTo } = this.model;
    if (operation.mnemonic === 'eq' && (a > equalUpTo || a < -equalUpTo - 1)) return 0;
    if (operation.mnemonic !== 'lt' || less === 'strictly') return compute(operation, a, b);
    return Number(
      less === 'or equal' ? a <= b : less === 'reversed' ? a > b : String(a) < String(b),
    );
  }

  #jumps({ onZero }: Jump, tested: Value): boolean {
    const { isTrue, swapsJumps } = this.model;
    if (onZero !== swapsJumps) return tested === 0;
    return isTrue === 'only 1' ? tested === 1 : isTrue === 'positive' ? tested > 0 : tested !== 0;
  }

  #target(): Value {
    const { jumpTarget } = this.model;
    return jumpTarget === 'right'
      ? this.#read(1)
      : this.#read(1, jumpTarget === 'always immediate' ? IMMEDIATE : POSITION);
  }

  #modeOf(index: number): number {
    const { fixedMode, modeOrder } = this.model;
    if (fixedMode?.mnemonic === this.#operation.mnemonic && index < this.#operation.reads)
      return fixedMode.mode;
    const digits = modeOrder === 'reversed' ? 3 : String(this.#word).length - 2;
    const place = modeOrder === 'right' ? index : digits - 1 - index;
    return place < 0 ? POSITION : Math.floor(this.#word / 10 ** (place + 2)) % 10;
  }

  #read(index: number, mode = this.#modeOf(index)): Value {
    const parameter = this.#load(this.#pointer + 1 + index);
    if (mode === IMMEDIATE) return parameter;
    const slip = this.model.relativeReads;
    if (mode !== RELATIVE || slip === 'base ignored') return this.#load(parameter);
    if (slip === 'base added to value') return add(this.#base, this.#load(parameter));
    return slip === 'not looked up'
      ? add(this.#base, parameter)
      : this.#load(add(this.#base, parameter));
  }

  #write(index: number, slip: WriteSlip, value: Value): void {
    const isRelative = this.#modeOf(index) === RELATIVE && slip !== 'base ignored';
    let address =
      slip === 'in place' ? this.#pointer + 1 + index : this.#load(this.#pointer + 1 + index);
    if (isRelative && slip !== 'in place')
      address = add(address, multiply(this.#base, slip === 'base doubled' ? 2 : 1));
    if (slip === 'looked up twice' || (slip === 'relative looked up twice' && isRelative))
      address = this.#load(address);
    const cell = this.#check(address);
    if (!isWithinLimit(value)) throw CRASH;
    if (cell < this.#cells.length) this.#cells[cell] = this.#fit(value);
    else if (this.model.memory === 'grows') this.#far.set(cell, this.#fit(value));
  }

  #load(address: Value): Value {
    const cell = this.#check(address);
    return cell < this.#cells.length ? this.#cells[cell] : (this.#far.get(cell) ?? 0);
  }

  #check(address: Value): number {
    const isPastEnd = this.model.memory === 'fixed' && address >= this.#cells.length;
    if (typeof address !== 'number' || address < 0 || isPastEnd) throw CRASH;
    return address;
  }

  #fit(value: Value): Value {
    const { bits } = this.model;
    if (bits === undefined || (typeof value === 'number' && (bits > 32 || (value | 0) === value)))
      return value;
    if (bits !== 53) return narrow(BigInt.asIntN(bits, BigInt(value)));
    return Number.isFinite(Number(value)) ? BigInt(Number(value)) : value;
  }
}

const MOST_OUTPUTS = 2 ** 20;

/** What a machine with these mistakes prints; undefined if it is still running after `mostSteps` steps. */
export function outputsWith(
  changes: Partial<MachineModel>,
  program: readonly Value[],
  inputs: readonly Value[],
  mostSteps: number,
): Value[] | undefined {
  const outputs: Value[] = [];
  const machine = new FaultyMachine(program, inputs, { ...RIGHT_MACHINE, ...changes });
  return machine.run(mostSteps, { onOutput: (value) => outputs.push(value) < MOST_OUTPUTS })
    ? outputs
    : undefined;
}
