import { toCount, toValue, type Value } from '../base/value.js';
import { chooseEngine } from './choose-engine.js';
import { ENGINE_NAMES, type Engine, type EngineName } from './machine/engine.js';
import { MachineState } from './machine/state.js';
import { stepLimit, type StopReason } from './machine/stop.js';
import { describeFault, describeLimit, MISSING_HALT } from './machine/wording.js';
import { toAddress, valuesOf, type Input, type Program } from './program.js';
import { memoryFor } from './recent-programs.js';
import { restoreMachine, saveMachine, type SavedMachine } from './saved-machine.js';

export type { Program };

/** How a machine runs. */
export interface MachineOptions {
  /**
   * `auto`, the default, compiles hot code when that pays. `interpreter` never compiles, and
   * `reference` uses no WebAssembly at all. The results are the same.
   */
  readonly engine?: 'auto' | 'interpreter' | 'reference' | undefined;
}

/** Why a machine is not running. */
export type Stop =
  | { readonly status: 'halted'; readonly warning?: string }
  | { readonly status: 'waiting' }
  | { readonly status: 'limit'; readonly message: string }
  | { readonly status: 'fault'; readonly address: number; readonly message: string };

/** Why a run ended, and what it output. */
export type RunResult = Stop & { readonly outputs: bigint[] };

/** Making a `bigint` takes longer than the steps between two outputs, and most outputs are small. */
const SMALL_BIGINTS = Array.from({ length: 256 }, (_, value) => BigInt(value));

function toBigints(values: readonly Value[]): bigint[] {
  const bigints = new Array<bigint>(values.length);
  for (let at = 0; at < values.length; at++) {
    const value = values[at];
    const isSmall = typeof value === 'number' && value >= 0 && value < SMALL_BIGINTS.length;
    bigints[at] = isSmall ? SMALL_BIGINTS[value] : BigInt(value);
  }
  return bigints;
}

function resultOf(stop: StopReason, outputs: bigint[]): RunResult {
  const { status } = stop;
  switch (status) {
    case 'halted':
      return stop.ranOffTheEnd ? { status, warning: MISSING_HALT, outputs } : { status, outputs };
    case 'waiting':
      return { status, outputs };
    case 'limit':
      return { status, message: describeLimit(stop), outputs };
    case 'fault':
      return { status, address: stop.address, message: describeFault(stop), outputs };
  }
}

/** A complete Intcode computer, exact for integers of any size. It pauses for input and resumes. */
export class Machine {
  readonly #engine: Engine;
  readonly #engineName: EngineName;

  constructor(program: Program, options: MachineOptions = {}) {
    const { engine = 'auto' } = options;
    if (!ENGINE_NAMES.includes(engine)) {
      throw new RangeError('engine must be "auto", "interpreter" or "reference"');
    }
    this.#engineName = engine;
    // `clone` and `fromJSON` pass a state, which callers cannot get hold of.
    const state = program instanceof MachineState ? program : new MachineState(memoryFor(program));
    this.#engine = chooseEngine(state, engine);
  }

  /** The instructions carried out so far, a final 99 among them. */
  get steps(): bigint {
    return BigInt(this.#engine.state.steps);
  }

  /** The address of the next instruction. */
  get pointer(): number {
    return this.#engine.state.pointer;
  }

  /** The base that relative parameters count from. */
  get base(): bigint {
    return BigInt(this.#engine.state.base);
  }

  /** The value in a cell. Cells that were never written hold 0. */
  read(address: number | bigint): bigint {
    return BigInt(this.#engine.state.memory.read(toAddress(address)));
  }

  /** Sets a cell, such as the noun or the verb. */
  write(address: number | bigint, value: number | bigint): this {
    this.#engine.state.memory.write(toAddress(address), toValue(value, 'a cell'));
    return this;
  }

  /** Queues input, in order: integers, lists of them, or text as its character codes. */
  input(values: Input, ...more: Input[]): this {
    const { state } = this.#engine;
    if (more.length === 0 && (typeof values === 'number' || typeof values === 'bigint')) {
      state.addInput(toValue(values, 'an input'));
      return this;
    }
    // `forEach` passes an index and the list itself as well.
    const isCallback =
      more.length === 2 &&
      (more[1] as readonly unknown[] | undefined)?.[more[0] as number] === values &&
      Array.isArray(more[1]);
    const checked =
      more.length === 0 || isCallback ? valuesOf(values) : [values, ...more].flatMap(valuesOf);
    for (const value of checked) state.addInput(value);
    return this;
  }

  /** Runs until the program halts, faults, lacks input, or has taken `maxSteps` more steps. */
  run(options: { readonly maxSteps?: number | bigint | undefined } = {}): RunResult {
    const { state } = this.#engine;
    const steps = toCount(options.maxSteps ?? Infinity, 'maxSteps');
    const stop = this.#engine.advance(steps, Infinity) ?? state.finished ?? stepLimit(steps);
    return resultOf(stop, toBigints(state.takeOutputs()));
  }

  /** An independent machine in the same state, queued input included. */
  clone(): Machine {
    return new Machine(this.#engine.state.clone() as never, { engine: this.#engineName });
  }

  /** Its whole state, queued input included, as versioned data that `JSON.stringify` keeps exact. */
  toJSON(): SavedMachine {
    return saveMachine(this.#engine.state);
  }

  /** The machine that `toJSON` gave this data, in any release. Throws a `RangeError` if it is damaged. */
  static fromJSON(saved: SavedMachine, options: MachineOptions = {}): Machine {
    return new Machine(restoreMachine(saved) as never, options);
  }
}
