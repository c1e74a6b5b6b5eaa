import type { Value } from '../../base/value.js';
import { InputError } from '../../input/errors.js';
import { ReferenceEngine } from '../machine/reference.js';
import { MachineState } from '../machine/state.js';
import type { StopReason } from '../machine/stop.js';

/** A program from a later day has no noun and verb. Each host says what to do with it instead. */
export class NotDay2Error extends InputError {
  constructor() {
    super('this program reads input or writes output, so it is not a day 2 program');
  }
}

/** A short run is enough: a program that takes longer to read or write is caught by its tries. */
const EFFORT = 20_000;

/** For a machine with no inputs, and no room for outputs. */
export const isAtInputOrOutput = (stop: StopReason | undefined): boolean =>
  stop?.status === 'waiting' || (stop?.status === 'limit' && stop.limit === 'outputs');

/** Runs the program as it is written, since a noun or a verb may overwrite the instruction that tells. */
export function isFromLaterDay(program: readonly Value[]): boolean {
  const machine = MachineState.start(program);
  machine.outputRoom = 0;
  return isAtInputOrOutput(new ReferenceEngine(machine).advance(Infinity, EFFORT));
}

export function refuseLaterDay(program: readonly Value[]): void {
  if (isFromLaterDay(program)) throw new NotDay2Error();
}
