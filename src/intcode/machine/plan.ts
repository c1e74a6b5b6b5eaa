// The rules of Intcode, as plainly as they can be put. Every faster engine is tested against this
// file. Planning changes nothing, so the trace and the page use it to show what comes next.
import { isWithinLimit, type Value } from '../../base/value.js';
import { add } from './arithmetic.js';
import {
  compute,
  decode,
  IMMEDIATE,
  isTaken,
  POSITION,
  RELATIVE,
  type Instruction,
  type Mode,
} from './instructions.js';
import type { Memory } from './memory.js';
import type { MachineState } from './state.js';
import { WAITING, type StopReason } from './stop.js';

/** A parameter, followed to the cell that it names. */
export interface LookUp {
  readonly mode: Mode;
  readonly address: number;
  readonly value: Value;
}

/** What the next instruction will do. It is plain data, and can be posted from a worker. */
export interface Plan {
  readonly address: number;
  readonly word: Value;
  readonly instruction: Instruction;
  readonly parameters: readonly Value[];
  readonly base: Value;
  /** A jump that is not taken does not look its target up. */
  readonly reads: LookUp[];
  write: LookUp | undefined;
  takesInput: boolean;
  output: Value | undefined;
  nextBase: Value;
  /** The address of the instruction after this one; undefined at a halt. */
  next: number | undefined;
}

const isAddress = (value: Value): value is number => typeof value === 'number' && value >= 0;

function badAddress({ address }: Plan, named: Value): StopReason {
  return named < 0
    ? { status: 'fault', address, fault: 'negative address', named }
    : { status: 'limit', limit: 'address', named };
}

/** The cell that a parameter names. `index` counts from 0. */
function addressOf({ address, instruction, parameters, base }: Plan, index: number): Value {
  switch (instruction.modes[index]) {
    case POSITION:
      return parameters[index];
    case IMMEDIATE:
      return address + 1 + index;
    case RELATIVE:
      return add(base, parameters[index]);
  }
}

/** Looks the next parameter up. */
function read(plan: Plan, memory: Memory): StopReason | undefined {
  const index = plan.reads.length;
  const address = addressOf(plan, index);
  if (!isAddress(address)) return badAddress(plan, address);
  const mode = plan.instruction.modes[index];
  const value = mode === IMMEDIATE ? plan.parameters[index] : memory.read(address);
  plan.reads.push({ mode, address, value });
  return undefined;
}

/** Sends `value` where the last parameter says. Without a value, the machine has to wait. */
function write(plan: Plan, value: Value | undefined): StopReason | undefined {
  const index = plan.parameters.length - 1;
  const address = addressOf(plan, index);
  if (!isAddress(address)) return badAddress(plan, address);
  if (value === undefined) return WAITING;
  if (!isWithinLimit(value)) return { status: 'limit', limit: 'value' };
  plan.write = { mode: plan.instruction.modes[index], address, value };
  return undefined;
}

function jump(plan: Plan, target: Value): StopReason | undefined {
  if (!isAddress(target)) return badAddress(plan, target);
  plan.next = target;
  return undefined;
}

/** Fills in what the operation does, or gives the reason why it cannot. */
function fillIn(plan: Plan, memory: Memory, input: Value | undefined): StopReason | undefined {
  const { operation } = plan.instruction;
  const { reads } = plan;
  const stop = operation.reads > 0 ? read(plan, memory) : undefined;
  if (stop) return stop;

  switch (operation.kind) {
    case 'compute':
      return read(plan, memory) ?? write(plan, compute(operation, reads[0].value, reads[1].value));
    case 'input':
      plan.takesInput = true;
      return write(plan, input);
    case 'output':
      plan.output = reads[0].value;
      return undefined;
    case 'jump':
      if (!isTaken(operation, reads[0].value)) return undefined;
      return read(plan, memory) ?? jump(plan, reads[1].value);
    case 'move base':
      plan.nextBase = add(plan.base, reads[0].value);
      return undefined;
    case 'halt':
      plan.next = undefined;
      return undefined;
  }
}

/** What the next instruction will do, or why it cannot run. */
export function planStep(state: MachineState, input = state.nextInput): Plan | StopReason {
  const { memory, pointer: address, base, finished } = state;
  if (finished) return finished;
  const word = memory.read(address);
  const instruction = decode(word);
  if ('fault' in instruction) return { status: 'fault', address, ...instruction };
  const next = add(address, instruction.size);
  if (!isAddress(next)) return { status: 'limit', limit: 'address', named: next };

  const parameters: Value[] = [];
  for (let cell = address + 1; cell < next; cell++) parameters.push(memory.read(cell));
  const plan: Plan = {
    address,
    word,
    instruction,
    parameters,
    base,
    reads: [],
    write: undefined,
    takesInput: false,
    output: undefined,
    nextBase: base,
    next,
  };
  return fillIn(plan, memory, input) ?? plan;
}

export function isStop<Stop extends { status: string }>(planned: Plan | Stop): planned is Stop {
  return 'status' in planned;
}
