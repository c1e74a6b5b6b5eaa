// One try of a noun and a verb, on fresh memory and with a budget of its own.
import type { Value } from '../../base/value.js';
import type { Work } from '../../base/work.js';
import { chooseEngine } from '../choose-engine.js';
import { execute } from '../machine/engine.js';
import { MachineState } from '../machine/state.js';
import { stepLimit, type StopReason } from '../machine/stop.js';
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

/** Runs one program with one pair after another, and counts how the tries end. */
export class PairRunner {
  runs = 0;
  /** Tries that a limit ended, so that their result is unknown. */
  cutOff = 0;
  usedIo = 0;
  readonly #fresh: MachineState;
  #reserve = RESERVE_EFFORT;

  /** With `maxSteps`, every try gets exactly that many steps. */
  constructor(
    program: readonly Value[],
    private readonly maxSteps?: number,
  ) {
    this.#fresh = MachineState.start(program);
  }

  *attempt(pair: Pair): Work<Try> {
    this.runs++;
    const budget = ASSURED_EFFORT + this.#reserve * SHARE_OF_RESERVE;
    const copying = this.#fresh.memory.bytes / BYTES_COPIED_IN_A_STEP;
    if (this.maxSteps === undefined && copying > budget) return this.#tally(pair, stepLimit(0));

    const machine = this.#fresh.clone();
    const engine = chooseEngine(machine);
    machine.memory.write(1, pair.noun);
    machine.memory.write(2, pair.verb);
    // The first output ends the try, as a limit.
    machine.outputRoom = 0;
    const stop =
      this.maxSteps === undefined
        ? (engine.advance(Infinity, budget) ?? stepLimit(machine.steps))
        : yield* execute(engine, this.maxSteps);
    this.#reserve = Math.max(
      0,
      this.#reserve - Math.max(0, copying + machine.effort - ASSURED_EFFORT),
    );
    return this.#tally(pair, stop, machine);
  }

  #tally({ noun, verb }: Pair, stop: StopReason, machine?: MachineState): Try {
    const usesIo = isAtInputOrOutput(stop);
    if (usesIo) this.usedIo++;
    else if (stop.status === 'limit') this.cutOff++;
    const result = stop.status === 'halted' ? machine?.memory.read(0) : undefined;
    return { noun, verb, result, stop, usesIo };
  }
}
