import { MAX_PROGRAM_CELLS, PROGRAM_TOO_LARGE } from '../base/limits.js';
import { toCount, toValue, type Value } from '../base/value.js';
import { finish } from '../base/work.js';
import { readPuzzle } from '../input/read.js';
import { chooseEngine, ENGINE_NAMES, type EngineName } from './choose-engine.js';
import { execute, type Engine } from './machine/engine.js';
import { MachineState, MAX_HELD_OUTPUTS } from './machine/state.js';
import type { StopReason } from './machine/stop.js';
import { describeFault, describeLimit, MISSING_HALT } from './machine/wording.js';

/** A program's cells, or its text. */
export type Program = string | readonly (number | bigint)[];

/** How a machine runs. */
export interface MachineOptions {
  /** `auto`, the default, compiles hot code to WebAssembly. The results are the same. */
  readonly engine?: 'auto' | 'interpreter' | undefined;
}

/** Why a machine is not running. */
export type Stop =
  | { readonly status: 'halted'; readonly warning?: string }
  | { readonly status: 'waiting' }
  | { readonly status: 'limit'; readonly message: string }
  | { readonly status: 'fault'; readonly address: number; readonly message: string };

/** Why a run ended, and what it output. */
export type RunResult = Stop & { readonly outputs: bigint[] };

/** @internal */
export function cellsOf(program: Program): readonly Value[] {
  if (typeof program === 'string') return readPuzzle(program, 'intcode').program;
  if (!Array.isArray(program))
    throw new TypeError('a program must be text or an array of integers');
  if (program.length > MAX_PROGRAM_CELLS) throw new RangeError(PROGRAM_TOO_LARGE);
  return program.map((cell) => toValue(cell, 'a cell'));
}

function toAddress(address: number | bigint): number {
  const value = toValue(address, 'an address');
  if (typeof value === 'number' && value >= 0) return value;
  throw new RangeError('an address must be from 0 to 2^53 - 1');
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
  #engine: Engine;
  readonly #engineName: EngineName;

  constructor(program: Program, options: MachineOptions = {}) {
    const { engine = 'auto' } = options;
    if (!ENGINE_NAMES.includes(engine)) {
      throw new RangeError('engine must be "auto" or "interpreter"');
    }
    this.#engineName = engine;
    this.#engine = chooseEngine(MachineState.start(cellsOf(program)), engine);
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

  /** Queues input: an integer, a list of them, or text as its character codes. */
  input(values: number | bigint | string | Iterable<number | bigint>): this {
    const list = typeof values === 'number' || typeof values === 'bigint' ? [values] : [...values];
    const checked = list.map((value) =>
      typeof value === 'string' && typeof values === 'string'
        ? (value.codePointAt(0) ?? 0)
        : toValue(value as Value, 'an input'),
    );
    for (const value of checked) this.#engine.state.inputs.add(value);
    return this;
  }

  /** Runs until the program halts, faults, lacks input, or has taken `maxSteps` more steps. */
  run(options: { readonly maxSteps?: number | bigint | undefined } = {}): RunResult {
    const { state } = this.#engine;
    const lastStep = state.steps + toCount(options.maxSteps ?? Infinity, 'maxSteps');
    state.outputRoom = MAX_HELD_OUTPUTS;
    const stop = finish(execute(this.#engine, lastStep));
    return resultOf(stop, state.takeOutputs().map(BigInt));
  }

  /** An independent machine in the same state, queued input included. */
  clone(): Machine {
    const copy = new Machine([], { engine: this.#engineName });
    copy.#engine = chooseEngine(this.#engine.state.clone(), this.#engineName);
    return copy;
  }
}
