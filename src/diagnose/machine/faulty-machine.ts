// A complete Intcode machine as people write one, with room for their mistakes.
import { isWithinLimit, narrow, type Value } from '../../base/value.js';
import { add, multiply } from '../../intcode/machine/arithmetic.js';
import {
  compute,
  instructionOf,
  parameterCount,
  type Computation,
  type Jump,
  type Operation,
} from '../../intcode/machine/instructions.js';
import {
  choiceFor,
  RIGHT_MACHINE,
  type Addressing,
  type Choice,
  type MachineModel,
} from './model.js';

/** Each may end the run, by giving false. */
export interface Observer {
  onStep?(address: number, word: Value): boolean;
  onOutput?(value: Value): boolean;
}

/** Ends a run where a real one would crash. */
const CRASH = Symbol('crash');

/** Of each mode digit in a word. */
const PLACE_VALUES = Array.from({ length: 16 }, (_, place) => 10 ** (place + 2));

const minus = (a: Value, b: Value): Value => add(a, multiply(-1, b));

export class FaultyMachine {
  steps = 0;
  /** Whether it ended as a program does that throws, and not at a halt. */
  hasCrashed = false;
  #pointer = 0;
  #base: Value;
  #word = 0;
  /** For the instruction that is running, and for each opcode that has run. */
  #choices: readonly Choice[] = [];
  readonly #choicesByOpcode: (readonly Choice[] | undefined)[] = [];
  readonly #cells: Value[];
  readonly #far = new Map<number, Value>();
  readonly #inputs: Value[];

  constructor(
    program: readonly Value[],
    inputs: readonly Value[],
    private readonly model: MachineModel,
  ) {
    this.#base = model.firstBase;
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
      this.hasCrashed = true;
      return true;
    }
  }

  #step(observer: Observer): boolean {
    const { model } = this;
    const word = this.#load(this.#pointer);
    if (observer.onStep?.(this.#pointer, word) === false) return false;
    if (typeof word !== 'number') throw CRASH;
    const operation = instructionOf(word % 100)?.operation;
    if (!operation || (operation.opcode >= model.firstUnknown && operation.kind !== 'halt'))
      throw CRASH;
    this.#word = word;
    this.#choices = this.#choicesFor(operation);
    let next = this.#pointer + 1 + parameterCount(operation);

    switch (operation.kind) {
      case 'compute': {
        const result = this.#compute(operation, this.#read(0), this.#read(1));
        const isComparison = operation.mnemonic === 'lt' || operation.mnemonic === 'eq';
        if (result !== 0 || !isComparison || model.writesFalse) this.#write(2, result);
        break;
      }
      case 'input': {
        const input =
          model.fixedInput ??
          (model.inputs === 'not consumed' ? this.#inputs.at(-1) : this.#inputs.pop());
        if (input === undefined) throw CRASH;
        this.#write(0, input);
        break;
      }
      case 'output':
        if (observer.onOutput?.(this.#read(0)) === false || model.stopsAtOutput) return false;
        break;
      case 'jump':
        next = this.#addressAfter(operation);
        break;
      case 'move base':
        this.#moveBase(this.#read(0));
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

  #addressAfter(jump: Jump): number {
    const which = jump.onZero ? 'onFalse' : 'onTrue';
    return this.#jumps(jump, this.#read(0))
      ? Number(this.#read(1)) + this.model.afterJump[which]
      : this.#pointer + this.model.jumpSize[which];
  }

  #jumps({ onZero }: Jump, tested: Value): boolean {
    const { isTrue, swapsJumps } = this.model;
    if (onZero !== swapsJumps) return tested === 0;
    return isTrue === 'only 1' ? tested === 1 : isTrue === 'positive' ? tested > 0 : tested !== 0;
  }

  #moveBase(by: Value): void {
    const { base } = this.model;
    if (base === 'set') this.#base = by;
    else if (base === 'added to') this.#base = add(this.#base, by);
    else if (base === 'subtracted from') this.#base = minus(this.#base, by);
  }

  #choicesFor(operation: Operation): readonly Choice[] {
    const { opcode, mnemonic, reads } = operation;
    this.#choicesByOpcode[opcode] ??= Array.from(
      { length: parameterCount(operation) },
      (_, index) => choiceFor(this.model, mnemonic, index, index >= reads),
    );
    return this.#choicesByOpcode[opcode];
  }

  #addressing({ digit, mode0, mode1, mode2 }: Choice): Addressing {
    const { modeOrder } = this.model;
    const digits = modeOrder === 'reversed as written' ? String(this.#word).length - 2 : 3;
    const place = modeOrder === 'right' ? digit : digits - 1 - digit;
    const mode = place < 0 ? 0 : Math.floor(this.#word / PLACE_VALUES[place]) % 10;
    return mode === 1 ? mode1 : mode === 2 ? mode2 : mode0;
  }

  #addressOf(cell: number, addressing: Addressing): Value {
    const parameter = this.#load(cell);
    const base = this.#base;
    switch (addressing) {
      case 'cell p':
        return parameter;
      case 'p itself':
        return cell;
      case 'cell base + p':
      case 'value base + p':
        return add(base, parameter);
      case 'cell named by cell p':
        return this.#load(parameter);
      case 'cell named by cell base + p':
        return this.#load(add(base, parameter));
      case 'cell 2 × base + p':
        return add(multiply(2, base), parameter);
      case 'cell base − p':
        return minus(base, parameter);
      case 'cell p − base':
        return minus(parameter, base);
      case 'cell base + cell p':
      case 'value base + cell p':
        return add(base, this.#load(parameter));
      case 'cell base':
        return base;
      case 'cell base + address of p':
        return add(base, cell);
      case 'crash':
        throw CRASH;
    }
  }

  #read(index: number): Value {
    const choice = this.#choices[index];
    const addressing = this.#addressing(choice);
    const address = this.#addressOf(this.#pointer + 1 + choice.cell, addressing);
    const isValue = addressing === 'value base + p' || addressing === 'value base + cell p';
    return isValue ? address : this.#load(address);
  }

  #write(index: number, value: Value): void {
    const choice = this.#choices[index];
    const address = this.#addressOf(this.#pointer + 1 + choice.cell, this.#addressing(choice));
    const cell = this.#check(address);
    if (!isWithinLimit(value)) throw CRASH;
    if (cell < this.#cells.length) this.#cells[cell] = this.#fit(value);
    else if (this.model.memory !== 'far writes lost') this.#far.set(cell, this.#fit(value));
  }

  #load(address: Value): Value {
    const cell = this.#check(address);
    const value = cell < this.#cells.length ? this.#cells[cell] : this.#far.get(cell);
    if (value === undefined && this.model.memory === 'unwritten cells missing') throw CRASH;
    return value ?? 0;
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
