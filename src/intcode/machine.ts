import { MAX_PROGRAM_CELLS, PROGRAM_TOO_LARGE } from '../input/limits.js';
import { readPuzzle } from '../input/read.js';
import { toCount, toValue, type Value } from '../input/value.js';
import { finish } from '../work.js';
import { execute } from './execute.js';
import { Interpreter, MAX_HELD_OUTPUTS } from './interpreter.js';
import { CompilingInterpreter } from './jit/compiling-interpreter.js';
import { Trap, type Stop } from './stop.js';

/** A program's cells, or its text. */
export type Program = string | readonly (number | bigint)[];

/** How a machine runs. */
export interface MachineOptions {
  /** `auto`, the default, compiles hot code to WebAssembly. The results are the same. */
  readonly engine?: 'auto' | 'interpreter' | undefined;
}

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

/** A complete Intcode computer, exact for integers of any size. It pauses for input and resumes. */
export class Machine {
  #core: Interpreter;
  readonly #Engine: typeof Interpreter;

  constructor(program: Program, options: MachineOptions = {}) {
    const { engine = 'auto' } = options;
    if (engine !== 'auto' && engine !== 'interpreter') {
      throw new RangeError('engine must be "auto" or "interpreter"');
    }
    this.#Engine = engine === 'auto' ? CompilingInterpreter : Interpreter;
    this.#core = new this.#Engine(cellsOf(program));
  }

  /** The instructions carried out so far, a final 99 among them. */
  get steps(): bigint {
    return BigInt(this.#core.steps);
  }

  /** The address of the next instruction. */
  get pointer(): number {
    return this.#core.pointer;
  }

  /** The base that relative parameters count from. */
  get base(): bigint {
    return BigInt(this.#core.base);
  }

  /** The value in a cell. Cells that were never written hold 0. */
  read(address: number | bigint): bigint {
    return BigInt(this.#core.memory.read(toAddress(address)));
  }

  /** Sets a cell, such as the noun or the verb. */
  write(address: number | bigint, value: number | bigint): this {
    try {
      this.#core.memory.write(toAddress(address), toValue(value, 'a cell'));
    } catch (error) {
      throw error instanceof Trap ? new RangeError(error.message) : error;
    }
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
    for (const value of checked) this.#core.addInput(value);
    return this;
  }

  /** Runs until the program halts, faults, lacks input, or has taken `maxSteps` more steps. */
  run(options: { readonly maxSteps?: number | bigint | undefined } = {}): RunResult {
    const core = this.#core;
    const lastStep = core.steps + toCount(options.maxSteps ?? Infinity, 'maxSteps');
    core.outputRoom = MAX_HELD_OUTPUTS;
    const stop = finish(execute(core, lastStep));
    return { ...stop, outputs: core.takeOutputs().map(BigInt) };
  }

  /** An independent machine in the same state, queued input included. */
  clone(): Machine {
    const copy = new Machine([], { engine: this.#Engine === Interpreter ? 'interpreter' : 'auto' });
    copy.#core = new this.#Engine(this.#core);
    return copy;
  }
}
