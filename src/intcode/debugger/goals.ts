// Where each way of stepping leads. A host takes a goal from here, and has the debugger run to it.
import type { SourceSpan } from '../assembly/assemble.js';
import type { MachineState } from '../machine/state.js';
import type { CallStack, ReturnPoint } from './call-stack.js';
import type { Input } from './session.js';

/** Where a run is to end. It is plain data, and means the same from anywhere on the way there. */
export type Goal =
  /** Breakpoints and watched writes pause these two, and `start` runs backwards. */
  | { readonly until: 'end' | 'start' }
  /** Nothing pauses the way to a step, which may be an earlier one. */
  | { readonly until: 'step'; readonly step: number }
  /** Just before an input, once the machine has taken this many. */
  | { readonly until: 'input'; readonly taken: number }
  | ({ readonly until: 'return' } & ReturnPoint);

/** The goals that depend on where the debugger stands. Those that lead nowhere are undefined. */
export interface Goals {
  readonly stepOver: Goal;
  readonly stepOut: Goal | undefined;
  readonly previousInput: Goal | undefined;
  readonly nextInput: Goal | undefined;
}

export const TO_THE_END: Goal = { until: 'end' };
export const TO_THE_START: Goal = { until: 'start' };

export const toStep = (step: number): Goal => ({ until: 'step', step });

const toReturn = (point: ReturnPoint | undefined): Goal | undefined =>
  point && { until: 'return', ...point };

/** Takes a call, or the source's `statement` at the pointer, as one step. */
export function stepOver(
  { steps, base }: MachineState,
  calls: CallStack,
  statement: SourceSpan | undefined,
): Goal {
  if (statement?.kind === 'call')
    return { until: 'return', address: statement.address + statement.size, base: Number(base) };
  const isReturn = statement?.kind === 'ret' || statement?.kind === 'end';
  return toReturn(isReturn ? calls.out : calls.over) ?? toStep(steps + 1);
}

export const stepOut = (calls: CallStack): Goal | undefined => toReturn(calls.out);

/** To just before the `count`th last of the user's inputs was taken, or the first if they are fewer. */
export function backByInputs(takenAt: readonly number[], count: number): Goal | undefined {
  const step = takenAt.at(-count) ?? takenAt.at(0);
  return step === undefined ? undefined : toStep(step - 1);
}

/** To just before the next of the user's inputs is taken. From just before the last, it runs on. */
export function nextInput(inputs: readonly Input[], steps: number): Goal | undefined {
  const next = inputs.find(({ step }) => step - 1 > steps);
  if (next) return toStep(next.step - 1);
  return inputs.some(({ step }) => step > steps) ? TO_THE_END : undefined;
}

/** Until the program has taken `count` more values, and wants another. */
export function onByValues(taken: number, count: number): Goal {
  return { until: 'input', taken: taken + count };
}
