// Tries of nouns and verbs, each on fresh memory and with a budget of its own.
import type { Value } from '../../base/value.js';
import type { Work } from '../../base/work.js';
import { chooseEngine, chooseTrialQueue } from '../choose-engine.js';
import { execute } from '../machine/engine.js';
import { MachineState } from '../machine/state.js';
import { HALTED, stepLimit, type StopReason } from '../machine/stop.js';
import type { TrialQueue } from '../machine/trial.js';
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

/** Cell 0 for each pair, at 100 × noun + verb; undefined where the try gave none. */
export type Plane = readonly (Value | undefined)[];

/** The pairs that give the target. */
export function hitsOn(plane: Plane, target: Value): number[] {
  const hits: number[] = [];
  for (let at = plane.indexOf(target); at >= 0; at = plane.indexOf(target, at + 1)) hits.push(at);
  return hits;
}

export interface Try {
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

/** Runs one program with one pair after another, and counts how the tries end. */
export class PairRunner {
  runs = 0;
  /** Tries that a limit ended, so that their result is unknown. */
  cutOff = 0;
  usedIo = 0;
  readonly #queue: TrialQueue;
  /** The effort of giving a try its fresh memory. */
  readonly #copying: number;
  #reserve = RESERVE_EFFORT;

  /** With `maxSteps`, every try gets exactly that many steps. */
  constructor(
    program: readonly Value[],
    private readonly maxSteps?: number,
  ) {
    const fresh = MachineState.start(program);
    this.#queue = chooseTrialQueue(fresh, { maxSteps: maxSteps ?? Infinity, onlyHalts: true });
    this.#copying = fresh.memory.bytes / BYTES_COPIED_IN_A_STEP;
  }

  *attempt({ noun, verb }: Pair): Work<Try> {
    if (this.#isTooDear) return this.#tally(stepLimit(0));
    this.#queue.add({ settings: [1, noun, 2, verb], inputs: NO_INPUTS });
    const { cell0s, unfinished } = this.#queue.run();
    return unfinished ? yield* this.#finish(unfinished) : this.#tally(HALTED, cell0s[0]);
  }

  /** Tries every pair in order, up to the first that gives `target`. No other try can follow it. */
  *sweep(task: string, target?: Value): Work<Plane> {
    const queue = this.#queue;
    const plane: (Value | undefined)[] = [];
    while (plane.length < PAIRS) {
      if (queue.isEmpty && this.#isTooDear) {
        plane.push(this.#tally(stepLimit(0)).result);
        continue;
      }
      if (queue.isEmpty) this.#fill(plane.length);
      const { cell0s, unfinished } = queue.run();
      const hit = target === undefined ? -1 : cell0s.indexOf(target);
      const counted = hit < 0 ? cell0s : cell0s.slice(0, hit + 1);
      plane.push(...counted);
      this.runs += counted.length;
      if (unfinished && hit < 0) plane.push((yield* this.#finish(unfinished)).result);
      if (target !== undefined && plane.at(-1) === target) break;
      yield { task, done: plane.length, total: PAIRS };
    }
    return plane;
  }

  get #budget(): number {
    return ASSURED_EFFORT + this.#reserve * SHARE_OF_RESERVE;
  }

  /** Whether a try could not even afford its memory. */
  get #isTooDear(): boolean {
    return this.maxSteps === undefined && this.#copying > this.#budget;
  }

  #fill(first: number): void {
    const queue = this.#queue;
    for (let answer = first; answer < PAIRS && !queue.isFull;) {
      const { noun, verb } = pairOf(answer);
      answer += queue.addSeries({ settings: [1, noun, 2, verb], inputs: NO_INPUTS }, SIDE - verb);
    }
  }

  /** A try that ends inside the queue is well within the assured effort, so only these draw on the reserve. */
  *#finish(machine: MachineState): Work<Try> {
    const engine = chooseEngine(machine);
    // The first output ends the try, as a limit.
    machine.outputRoom = 0;
    const stop =
      this.maxSteps === undefined
        ? (engine.advance(Infinity, this.#budget - machine.effort) ?? stepLimit(machine.steps))
        : yield* execute(engine, this.maxSteps);
    const drawn = Math.max(0, this.#copying + machine.effort - ASSURED_EFFORT);
    this.#reserve = Math.max(0, this.#reserve - drawn);
    return this.#tally(stop, machine.memory.read(0));
  }

  #tally(stop: StopReason, cell0?: Value): Try {
    const usesIo = isAtInputOrOutput(stop);
    this.runs++;
    if (usesIo) this.usedIo++;
    else if (stop.status === 'limit') this.cutOff++;
    return { result: stop.status === 'halted' ? cell0 : undefined, stop, usesIo };
  }
}
