// Tries of nouns and verbs, each on fresh memory and with a budget of its own.
import type { Value } from '../../base/value.js';
import type { Work } from '../../base/work.js';
import { chooseEngine, chooseTrialRunner } from '../choose-engine.js';
import { execute } from '../machine/engine.js';
import { MachineState } from '../machine/state.js';
import { stepLimit, type StopReason } from '../machine/stop.js';
import type { Trial, TrialResult, TrialRunner } from '../machine/trial.js';
import { isAtInputOrOutput } from './not-day2.js';

export const SIDE = 100;
export const PAIRS = SIDE * SIDE;

export interface Pair {
  readonly noun: number;
  readonly verb: number;
}

/** A pair's place in the order noun, then verb. It is also the puzzle's answer. */
export const answerOf = ({ noun, verb }: Pair): number => SIDE * noun + verb;
export const pairOf = (answer: number): Pair => ({
  noun: Math.floor(answer / SIDE),
  verb: answer % SIDE,
});

export interface Try extends Pair {
  /** Cell 0 at the halt; undefined for a try that did not halt, or that used input or output. */
  readonly result: Value | undefined;
  readonly stop: StopReason;
  readonly usesIo: boolean;
}

// By default each try is sure of a small budget, and may draw on a shared reserve. A few looping
// pairs then cannot starve the rest, and 10,000 of them still end within seconds.
const ASSURED_EFFORT = 1500;
const RESERVE_EFFORT = 12_000_000;
const SHARE_OF_RESERVE = 1 / 8;
const BYTES_COPIED_IN_A_STEP = 512;
const NO_INPUTS: readonly Value[] = [];

function trialOf(answer: number): Trial {
  const { noun, verb } = pairOf(answer);
  const settings = [
    { address: 1, value: noun },
    { address: 2, value: verb },
  ];
  return { settings, inputs: NO_INPUTS };
}

/** Runs one program with one pair after another, and counts how the tries end. */
export class PairRunner {
  runs = 0;
  /** Tries that a limit ended, so that their result is unknown. */
  cutOff = 0;
  usedIo = 0;
  readonly #runner: TrialRunner;
  /** The effort of giving a try its fresh memory. */
  readonly #copying: number;
  #reserve = RESERVE_EFFORT;

  /** With `maxSteps`, every try gets exactly that many steps. */
  constructor(
    program: readonly Value[],
    private readonly maxSteps?: number,
  ) {
    const fresh = MachineState.start(program);
    this.#runner = chooseTrialRunner(fresh, {
      maxSteps: maxSteps ?? Infinity,
      refusesOutputs: true,
    });
    this.#copying = fresh.memory.bytes / BYTES_COPIED_IN_A_STEP;
  }

  *attempt(pair: Pair): Work<Try> {
    const answer = answerOf(pair);
    const [ended] = yield* this.#runSome(answer, answer + 1);
    return this.#tally(answer, ended);
  }

  /** Tries every pair in order, noun outermost, until `onTry` gives true. */
  *sweep(task: string, onTry: (tried: Try) => boolean): Work<void> {
    for (let answer = 0; answer < PAIRS;) {
      const end = Math.min(PAIRS, answer + this.#runner.appetite);
      const results = yield* this.#runSome(answer, end);
      for (const ended of results) if (onTry(this.#tally(answer++, ended))) return;
      yield { task, done: answer, total: PAIRS };
    }
  }

  /** Runs at least the first of the pairs from `first` up to `end`. */
  *#runSome(first: number, end: number): Work<readonly TrialResult[]> {
    const budget = ASSURED_EFFORT + this.#reserve * SHARE_OF_RESERVE;
    if (this.maxSteps === undefined && this.#copying > budget)
      return [{ stop: stepLimit(0), outputs: [], cell0: 0 }];
    const trials: Trial[] = [];
    for (let answer = first; answer < end; answer++) trials.push(trialOf(answer));
    const { results, unfinished } = this.#runner.run(trials);
    // A hit may be among the results, and then the unfinished try, which may be long, is not needed.
    if (results.length > 0 || !unfinished) return results;
    return [yield* this.#finish(unfinished, budget)];
  }

  *#finish(machine: MachineState, budget: number): Work<TrialResult> {
    const engine = chooseEngine(machine);
    // The first output ends the try, as a limit.
    machine.outputRoom = 0;
    const stop =
      this.maxSteps === undefined
        ? (engine.advance(Infinity, budget - machine.effort) ?? stepLimit(machine.steps))
        : yield* execute(engine, this.maxSteps);
    const drawn = Math.max(0, this.#copying + machine.effort - ASSURED_EFFORT);
    this.#reserve = Math.max(0, this.#reserve - drawn);
    return { stop, outputs: [], cell0: machine.memory.read(0) };
  }

  #tally(answer: number, { stop, cell0 }: TrialResult): Try {
    const usesIo = isAtInputOrOutput(stop);
    this.runs++;
    if (usesIo) this.usedIo++;
    else if (stop.status === 'limit') this.cutOff++;
    const { noun, verb } = pairOf(answer);
    return { noun, verb, result: stop.status === 'halted' ? cell0 : undefined, stop, usesIo };
  }
}
