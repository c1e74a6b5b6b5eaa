// Where a run spent its steps.
import { JUMP_CELLS } from '../assembly/convention.js';
import type { Outline } from '../analysis/functions.js';
import { isCall } from '../analysis/idioms.js';

export interface FunctionProfile {
  /** Undefined for the main program, and for code that belongs to no known function. */
  readonly entry: number | undefined;
  /** Its own steps, without those of the functions that it calls. */
  steps: number;
  calls: number;
}

/** The hottest comes first. */
export function profileFunctions(
  counts: ReadonlyMap<number, number>,
  outline: Outline,
): FunctionProfile[] {
  const { map } = outline;
  const functions = new Map<number | undefined, FunctionProfile>();
  for (const [address, count] of counts) {
    const entry = outline.membershipOf(address)?.entry;
    const profile = functions.get(entry) ?? { entry, steps: 0, calls: 0 };
    functions.set(entry, profile);
    profile.steps += count;
    if (address === entry) profile.calls += count;
    // A loop may lead back to a function's first instruction, and those runs are no calls.
    const instruction = map.instructionAt(address);
    const loopsBack =
      instruction?.operation.kind === 'jump' &&
      map.cells[address + 2] === entry &&
      !isCall(map, address);
    if (loopsBack)
      profile.calls -= map.endsFlow(address, instruction)
        ? count
        : Math.max(0, count - (counts.get(address + JUMP_CELLS) ?? 0));
  }
  return [...functions.values()].sort((a, b) => b.steps - a.steps);
}
