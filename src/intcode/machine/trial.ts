// Many short runs of one program, each from fresh memory.
import type { Value } from '../../base/value.js';
import type { MachineState } from './state.js';
import type { StopReason } from './stop.js';

export interface Setting {
  readonly address: number;
  readonly value: Value;
}

/** How one run starts. */
export interface Trial {
  readonly settings: readonly Setting[];
  readonly inputs: readonly Value[];
}

export interface TrialResult {
  readonly stop: StopReason;
  readonly outputs: Value[];
  readonly cell0: Value;
}

/** What has come of the first of some trials. It covers at least one. */
export interface TrialsDone {
  readonly results: readonly TrialResult[];
  /** The trial after those, somewhere on its way, for an engine to go on with. */
  readonly unfinished: MachineState | undefined;
}

export interface TrialRunner {
  /** How many trials it is worth offering next. */
  readonly appetite: number;
  run(trials: readonly Trial[]): TrialsDone;
}

export interface TrialLimits {
  readonly maxSteps: number;
  /** If so, a trial is unfinished at its first output. */
  readonly refusesOutputs?: boolean;
}

export function machineFor(fresh: MachineState, { settings, inputs }: Trial): MachineState {
  const machine = fresh.clone();
  for (const { address, value } of settings) machine.memory.write(address, value);
  machine.inputs = [...inputs];
  return machine;
}

/** The plain way: every trial is a machine of its own. */
export function oneByOne(fresh: MachineState): TrialRunner {
  return { appetite: 1, run: ([trial]) => ({ results: [], unfinished: machineFor(fresh, trial) }) };
}
