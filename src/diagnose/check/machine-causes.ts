// Which known mistakes give a machine's results.
import { narrow, type Value } from '../../base/value.js';
import { MACHINE_MISTAKES } from '../machine/catalogue.js';
import { FaultyMachine } from '../machine/faulty-machine.js';
import { RIGHT_MACHINE, type MachineModel } from '../machine/model.js';
import { machineFindings } from '../machine/probes.js';
import { explainByParts, type Fit, type Observation } from './causes.js';
import type { Cause } from './exam.js';

export interface MachineResult {
  readonly name: string;
  readonly program: readonly Value[];
  readonly inputs: readonly bigint[];
  readonly right: bigint;
  /** Its last output; undefined if it printed none. */
  readonly given: bigint | undefined;
  readonly hasEndedWell: boolean;
}

interface Ending {
  readonly last: bigint | undefined;
  readonly hasHalted: boolean;
  readonly steps: number;
}

const SPARE_STEPS = 1000;

export function endingOf(
  program: readonly Value[],
  inputs: readonly bigint[],
  changes: Partial<MachineModel> = {},
  mostSteps = Infinity,
): Ending {
  const machine = new FaultyMachine(program, inputs.map(narrow), { ...RIGHT_MACHINE, ...changes });
  let last: bigint | undefined;
  const hasEnded = machine.run(mostSteps, {
    onOutput(value) {
      last = BigInt(value);
      return true;
    },
  });
  return { last, hasHalted: hasEnded && !machine.hasCrashed, steps: machine.steps };
}

function observationOf(
  result: MachineResult,
): Observation<MachineModel> & { readonly name: string } {
  const { name, program, inputs, right, given, hasEndedWell } = result;
  const mostSteps = endingOf(program, inputs).steps + SPARE_STEPS;
  const replay = (changes: Partial<MachineModel>): Ending =>
    endingOf(program, inputs, changes, mostSteps);
  return {
    name,
    isAnswered: given !== undefined,
    fit(changes): Fit {
      const { last, hasHalted } = replay(changes);
      if (last === given)
        return given !== undefined || hasHalted === hasEndedWell ? 'exact' : 'loose';
      // Each machine goes astray in its own way, so a crash on either side need only be foreseen as wrong.
      const areBothWrong = last !== right && given !== right;
      return areBothWrong && (!hasHalted || !hasEndedWell) ? 'loose' : 'no';
    },
    tellsApart: (one, other) => replay(one).last !== replay(other).last,
  };
}

/** This mistake is in the code around a machine, so no faulty machine replays it. */
export function notReloaded(name: string): Cause {
  const finding = {
    id: 'memory-not-reset',
    explanation: 'The second run starts from the memory that the first one left.',
    hint: 'Give each part a fresh copy of the program.',
    together: null,
    example: null,
    weak: false,
  };
  return { findings: [finding], part: undefined, cases: [name] };
}

export function machineCauses(results: readonly MachineResult[], level: 5 | 9): Cause[] {
  // A machine that never prints has not run at all.
  if (results.every(({ given }) => given === undefined)) return [];
  const observations = results.map(observationOf);
  const explanations = explainByParts(MACHINE_MISTAKES, observations);
  // Every case leans on the first, so no match means anything while that one fails for an unknown reason.
  const isFirstKnown =
    results[0].given === results[0].right ||
    explanations.some(({ explained }) => explained.includes(observations[0]));
  if (!isFirstKnown) return [];
  return explanations.map(({ suspects, explained, isLoose }) => ({
    findings: machineFindings(suspects, {
      // One crash is much like another.
      isWeak: () =>
        isLoose || (suspects.length > 1 && !explained.some(({ isAnswered }) => isAnswered)),
      level,
    }),
    part: undefined,
    cases: explained.map(({ name }) => name),
  }));
}
