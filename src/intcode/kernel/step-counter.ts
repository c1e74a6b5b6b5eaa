import type { Plan } from '../machine/plan.js';
import type { MachineState } from '../machine/state.js';
import { LONGEST_TRAIL, TRAIL_AT, type Exit } from './abi.js';
import { call } from './call.js';
import type { Runner } from './fast-engine.js';
import type { ArenaSlot } from './slots.js';

/** Counts above this address are kept one by one. */
const MOST_NEAR = 2 ** 20;

/** Runs a machine, and counts how often the instruction at each address runs. */
export class StepCounter implements Runner {
  readonly #near = new Float64Array(MOST_NEAR);
  readonly #far = new Map<number, number>();

  run(state: MachineState, slot: ArenaSlot, steps: number): Exit {
    const fuel = Math.min(steps, LONGEST_TRAIL);
    const before = state.steps;
    const exit = call(state, slot, slot.arena.interpreter('counting'), fuel);
    const end = TRAIL_AT / 4 + fuel + 1;
    const { words } = slot.arena;
    const near = this.#near;
    for (let at = end - (state.steps - before); at < end; at++) {
      const address = words[at];
      if (address < MOST_NEAR) near[address]++;
      else this.#countFar(address);
    }
    return exit;
  }

  onReferenceStep({ address }: Plan): void {
    if (address < MOST_NEAR) this.#near[address]++;
    else this.#countFar(address);
  }

  /** The count for each address that has run, in the order of the addresses. */
  get counts(): Map<number, number> {
    const counts = new Map<number, number>();
    for (let address = 0; address < MOST_NEAR; address++)
      if (this.#near[address] > 0) counts.set(address, this.#near[address]);
    for (const [address, count] of [...this.#far].sort(([a], [b]) => a - b))
      counts.set(address, count);
    return counts;
  }

  #countFar(address: number): void {
    this.#far.set(address, (this.#far.get(address) ?? 0) + 1);
  }
}
