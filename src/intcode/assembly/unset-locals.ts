// Finds the locals that a function may read before it has written them. Such a local holds whatever an
// earlier call left on the stack, so the program is wrong only now and then.
import type { Value } from '../../base/value.js';
import {
  IMMEDIATE,
  isTaken,
  RELATIVE,
  type Mode,
  type Operation,
} from '../machine/instructions.js';
import type { Scope } from './names.js';
import type { Spot } from './source-errors.js';
import type { Operand, Statement } from './statements.js';

export type ResolvedOperand = Operand & { readonly mode: Mode; readonly parameter: Value };

/** An instruction of a function. */
export interface Assembled {
  readonly address: number;
  readonly operation: Operation;
  readonly operands: readonly ResolvedOperand[];
  /** The kind of statement that it comes from. */
  readonly kind: Statement['kind'];
}

export interface UnsetLocal {
  readonly name: string;
  readonly spot: Spot;
}

/** Where the function goes on. A jump through a cell is not followed, since its target is not known. */
function successorsOf({ address, operation, operands, kind }: Assembled): number[] {
  const next = address + 1 + operands.length;
  if (operation.kind === 'halt') return [];
  if (operation.kind !== 'jump' || kind === 'call') return [next];
  const [test, target] = operands;
  const targets = target.mode === IMMEDIATE ? [Number(target.parameter)] : [];
  if (test.mode !== IMMEDIATE) return [next, ...targets];
  return isTaken(operation, test.parameter) ? targets : [next];
}

/** The first read of a variable that can be reached from the function's start without a write to it. */
function firstUnsetRead(
  byAddress: ReadonlyMap<number, Assembled>,
  start: number,
  offset: number,
): Spot | undefined {
  const isIt = ({ mode, parameter }: ResolvedOperand): boolean =>
    mode === RELATIVE && parameter === offset;
  // A write to `[first + [i]]` may be to any variable.
  const mayBeIt = (operand: ResolvedOperand): boolean =>
    isIt(operand) || (operand.mode === RELATIVE && operand.isBlank === true);

  const reached = new Set([start]);
  for (const address of reached) {
    const instruction = byAddress.get(address);
    if (!instruction) continue;
    const { operands, operation } = instruction;
    const read = operands.slice(0, operation.reads).find(isIt);
    if (read) return read.spot;
    if (operands.slice(operation.reads).some(mayBeIt)) continue;
    for (const next of successorsOf(instruction)) reached.add(next);
  }
  return undefined;
}

export function findUnsetLocals(scope: Scope, instructions: readonly Assembled[]): UnsetLocal[] {
  const { variables, argumentCount } = scope;
  const byAddress = new Map(instructions.map((each) => [each.address, each]));
  return variables.flatMap((name, index) => {
    if (index < argumentCount) return [];
    const spot = firstUnsetRead(byAddress, instructions[0].address, index - variables.length);
    return spot ? [{ name, spot }] : [];
  });
}
