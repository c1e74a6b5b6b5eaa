// The instructions behind `mov`, `jmp`, `call`, `ret` and `func`. They follow the convention of the
// puzzles' own programs: the return address at the base, arguments above it, the result at base+1.
import { OPERATIONS, type Mnemonic, type Operation } from '../machine/instructions.js';
import type { Expression } from './expression.js';
import { BASE } from './notation.js';
import type { Spot } from './source-errors.js';
import type { Call, Operand } from './statements.js';

export interface Written {
  readonly operation: Operation;
  readonly operands: readonly Operand[];
}

const MOVE_CELLS = 4;
export const JUMP_CELLS = 3;

const written = (wanted: Mnemonic, ...operands: Operand[]): Written => ({
  operation: OPERATIONS.find(({ mnemonic }) => mnemonic === wanted) as Operation,
  operands,
});
const immediate = (value: Expression, spot: Spot): Operand => ({ value, inBrackets: false, spot });
const fromBase = (offset: number, spot: Spot): Operand => ({
  value: { kind: 'sum', parts: [{ kind: 'name', name: BASE, spot }, offset], spot },
  inBrackets: true,
  spot,
});

export const move = (from: Operand, to: Operand): Written =>
  written('add', from, immediate(0, from.spot), to);

export const jump = (target: Operand): Written => written('jz', immediate(0, target.spot), target);

export const enter = (stackCells: number, spot: Spot): Written =>
  written('arb', immediate(stackCells, spot));

/** `stackCells` is the size of the stack frame, which is 0 outside a function. */
export function leave(result: Operand | undefined, stackCells: number, spot: Spot): Written[] {
  return [
    ...(result ? [move(result, fromBase(1 - stackCells, spot))] : []),
    ...(stackCells > 0 ? [enter(-stackCells, spot)] : []),
    jump(fromBase(0, spot)),
  ];
}

/** The first argument is stored last, so that any of them can be an earlier call's result. */
export function call({ target, args = [], result }: Call, address: number): Written[] {
  const { spot } = target;
  const returnAddress = address + (args.length + 1) * MOVE_CELLS + JUMP_CELLS;
  return [
    ...args.map((argument, index) => move(argument, fromBase(index + 1, spot))).reverse(),
    move(immediate(returnAddress, spot), fromBase(0, spot)),
    jump(target),
    ...(result ? [move(fromBase(1, spot), result)] : []),
  ];
}
