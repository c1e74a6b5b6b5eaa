// What a trial run shows of a program. It only steers choices: the code checks whatever it relies on.
import type { Value } from '../../base/value.js';
import type { Analysis } from '../analysis/analyse.js';
import { runTrial } from '../analysis/trial.js';
import { IMMEDIATE, POSITION } from '../machine/instructions.js';
import type { Plan } from '../machine/plan.js';
import type { MachineState } from '../machine/state.js';

/** The cells that were read or written, and those of them that were written. */
export interface Touched {
  readonly all: Set<number>;
  readonly written: Set<number>;
}

export interface Evidence {
  readonly throughPointers: Touched;
  readonly throughBase: Touched;
  /** For each cell that was written, the lowest address that did so. */
  readonly writers: Map<number, number>;
  /** For each jump, where it went. */
  readonly targets: Map<number, Set<number>>;
  /** Some return did not lead back to its call. */
  hasStrayReturn: boolean;
  hasLargeValue: boolean;
}

const EFFORT = 300_000;

/** `machine` is used up. */
export function gatherEvidence(
  program: readonly Value[],
  { flow }: Analysis,
  machine: MachineState,
): Evidence {
  const evidence: Evidence = {
    throughPointers: { all: new Set(), written: new Set() },
    throughBase: { all: new Set(), written: new Set() },
    writers: new Map(),
    targets: new Map(),
    hasStrayReturn: false,
    hasLargeValue: program.some((value) => typeof value === 'bigint'),
  };
  const { writers } = evidence;
  const returnAddresses: number[] = [];

  function noteJump({ address, instruction }: Plan, next: number): void {
    evidence.targets.set(address, (evidence.targets.get(address) ?? new Set<number>()).add(next));
    if (flow.edgeFrom(address, 'call')) returnAddresses.push(address + instruction.size);
    else if (flow.edgeFrom(address, 'return') && (returnAddresses.pop() ?? next) !== next)
      evidence.hasStrayReturn = true;
  }

  function note(plan: Plan): void {
    const { reads, write, next, parameters } = plan;
    for (const lookUp of write ? [...reads, write] : reads) {
      const index = lookUp === write ? parameters.length - 1 : reads.indexOf(lookUp);
      const isFixed = lookUp.mode === POSITION && !writers.has(plan.address + 1 + index);
      if (lookUp.mode === IMMEDIATE || isFixed) continue;
      const touched = lookUp.mode === POSITION ? evidence.throughPointers : evidence.throughBase;
      touched.all.add(lookUp.address);
      if (lookUp === write) touched.written.add(lookUp.address);
    }
    if (write)
      writers.set(write.address, Math.min(plan.address, writers.get(write.address) ?? Infinity));
    if (typeof write?.value === 'bigint') evidence.hasLargeValue = true;
    if (plan.instruction.operation.kind === 'jump' && reads.length === 2)
      noteJump(plan, next as number);
  }

  runTrial(program, machine, { effort: EFFORT, onStep: note });
  return evidence;
}
