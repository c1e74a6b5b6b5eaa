import { toCount } from '../base/value.js';
import { chooseEngine, chooseTrialRunner } from './choose-engine.js';
import type { EngineName } from './machine/engine.js';
import { MachineState } from './machine/state.js';
import { HALTED, stepLimit } from './machine/stop.js';
import type { Trial, TrialResult } from './machine/trial.js';
import { trialOf, type Program, type RunSetup } from './program.js';
import { checkOptions, resultOf, toInteger, toIntegers } from './public-values.js';
import type { Integer, MachineOptions, RunResult, ValueType } from './public-values.js';
import { memoryFor } from './recent-programs.js';

/** How `runMany` runs each trial. */
export interface RunManyOptions<Type extends ValueType = 'bigint'> extends MachineOptions<Type> {
  /** The most instructions for each trial. By default there is no limit. */
  readonly maxSteps?: number | bigint | undefined;
}

/** How one trial ended. */
export type RunManyResult<Type extends ValueType = 'bigint'> = RunResult<Type> & {
  readonly cell0: Integer<Type>;
};

function finished(machine: MachineState, maxSteps: number, engine?: EngineName): TrialResult {
  const early = chooseEngine(machine, engine).advance(maxSteps - machine.steps, Infinity);
  const stop = early ?? machine.finished ?? stepLimit(maxSteps);
  return { stop, outputs: machine.takeOutputs(), cell0: machine.memory.read(0) };
}

function published<Type extends ValueType>(result: TrialResult, type: Type): RunManyResult<Type> {
  const { stop } = result;
  const outputs = toIntegers(result.outputs, type);
  const cell0 = toInteger(result.cell0, type, 'cell 0');
  // Copying fields is slow, and the usual result has none to copy.
  if (stop === HALTED) return { status: 'halted', outputs, cell0 };
  return { ...resultOf(stop, outputs), cell0 };
}

/** Among thousands of trials, an error is no use unless it says which one it is about. */
function aboutTrial(index: number, error: unknown): unknown {
  if (error instanceof Error) error.message = `trial ${index}: ${error.message}`;
  return error;
}

/**
 * Runs a program once for each trial, from fresh memory, and gives the results in the same order. For
 * short runs it is several times as fast as a `Machine` for each.
 */
export function runMany<Type extends ValueType = 'bigint'>(
  program: Program,
  trials: Iterable<RunSetup>,
  options: RunManyOptions<Type> = {},
): RunManyResult<Type>[] {
  checkOptions(options);
  if (!(Symbol.iterator in Object(trials)))
    throw new TypeError('runMany takes a list of trials, such as [{ inputs: [1, 2] }]');
  const { engine, values: type = 'bigint' as Type } = options;
  const maxSteps = toCount(options.maxSteps ?? Infinity, 'maxSteps');
  const runner = chooseTrialRunner(new MachineState(memoryFor(program)), { maxSteps }, engine);
  const all: RunManyResult<Type>[] = [];
  const waiting: Trial[] = [];

  const runSome = (): void => {
    try {
      const { results, unfinished } = runner.run(waiting);
      for (const result of results) all.push(published(result, type));
      if (unfinished) all.push(published(finished(unfinished, maxSteps, engine), type));
      waiting.splice(0, results.length + (unfinished ? 1 : 0));
    } catch (error) {
      throw aboutTrial(all.length, error);
    }
  };

  for (const setup of trials) {
    try {
      waiting.push(trialOf(setup));
    } catch (error) {
      throw aboutTrial(all.length + waiting.length, error);
    }
    while (waiting.length >= runner.appetite) runSome();
  }
  while (waiting.length > 0) runSome();
  return all;
}
