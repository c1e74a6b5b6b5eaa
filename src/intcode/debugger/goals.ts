// Where each way of stepping leads. A host takes a goal from here, and has the debugger run to it.
import type { SourceMap } from '../assembly/source-map.js';
import type { MachineState } from '../machine/state.js';
import type { CallStack, ReturnPoint } from './call-stack.js';
import type { Input } from './session.js';

/** Where a run is to end. It is plain data. All but an earlier statement mean the same from anywhere on the way. */
export type Goal =
  /** Breakpoints and watched writes pause these two, and `start` runs backwards. */
  | { readonly until: 'end' | 'start' }
  /** Nothing pauses the way to a step, which may be an earlier one, unless the goal says so. */
  | { readonly until: 'step'; readonly step: number; readonly heedsPoints?: boolean }
  /** Back to where a statement began; without source, each instruction is one. */
  | { readonly until: 'earlier statement'; readonly skipsCalls: boolean }
  /** Just before an input, once the machine has taken this many. */
  | { readonly until: 'input'; readonly taken: number }
  | ({ readonly until: 'return' } & ReturnPoint);

/** The goals that depend on where the debugger stands. Those that lead nowhere are undefined. */
export interface Goals {
  readonly stepInto: Goal;
  readonly stepOver: Goal;
  readonly stepOut: Goal | undefined;
  readonly previousInput: Goal | undefined;
  readonly nextInput: Goal | undefined;
}

export const TO_THE_END: Goal = { until: 'end' };
export const TO_THE_START: Goal = { until: 'start' };

export const STEP_BACK: Goal = { until: 'earlier statement', skipsCalls: false };
export const STEP_BACK_OVER: Goal = { until: 'earlier statement', skipsCalls: true };

export const toStep = (step: number): Goal => ({ until: 'step', step });

const toReturn = (point: ReturnPoint | undefined): Goal | undefined =>
  point && { until: 'return', ...point };

export const onBySteps = (steps: number, count: number): Goal => ({
  until: 'step',
  step: steps + count,
  heedsPoints: true,
});

export const backOneStep = (steps: number): Goal => toStep(Math.max(0, steps - 1));

/** To the end of the statement, or to where it jumps. Without source, each instruction is a statement. */
export function stepInto({ steps, pointer }: MachineState, source: SourceMap | undefined): Goal {
  const statement = source?.spanAt(pointer);
  const all = source && statement ? [...source.instructionsOf(statement)] : [];
  const ahead = all.filter(([address]) => address >= pointer);
  const jump = ahead.findIndex(([, { operation }]) => operation.kind === 'jump');
  return onBySteps(steps, Math.max(1, jump >= 0 ? jump + 1 : ahead.length));
}

/** Like `stepInto`, but it takes a whole call as one step. */
export function stepOver(
  machine: MachineState,
  calls: CallStack,
  source: SourceMap | undefined,
): Goal {
  const statement = source?.spanAt(machine.pointer);
  if (statement?.kind === 'call') {
    const address = statement.address + statement.size;
    return { until: 'return', address, base: Number(machine.base) };
  }
  const isReturn = statement?.kind === 'ret' || statement?.kind === 'end';
  return toReturn(isReturn ? calls.out : calls.over) ?? stepInto(machine, source);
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
