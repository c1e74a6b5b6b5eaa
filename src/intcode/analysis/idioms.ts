// Intcode has no move, call or return, so programs make them from what it has.
import { IMMEDIATE, POSITION, RELATIVE, type Instruction } from '../machine/instructions.js';
import type { CodeMap } from './code-map.js';

export type Idiom =
  | 'move'
  | 'jump'
  | 'call'
  | 'return'
  | 'return address'
  | 'read through a pointer'
  | 'write through a pointer'
  | 'jump through a table';

/** How many instructions may lie between storing a return address and the jump. */
const FURTHEST_STORE = 8;

/** If the jump at `address` is a call, the instruction that puts the next address at the base for it. */
export function returnAddressStore(code: CodeMap, address: number): number | undefined {
  const jump = code.instructionAt(address);
  if (jump?.operation.kind !== 'jump') return undefined;
  let at = address;
  let moved = 0;
  for (let count = 0; count < FURTHEST_STORE; count++) {
    const [start, instruction] = code.before(at) ?? [];
    if (start === undefined || !instruction || code.endsFlow(start, instruction)) break;
    at = start;
    const parameters = code.parametersAt(at, instruction);
    if (instruction.operation.kind === 'move base') moved += Number(parameters[0]);
    const isAtBase = instruction.modes[2] === RELATIVE && parameters[2] === moved;
    if (isAtBase && code.constantStored(at, instruction) === address + jump.size) return at;
  }
  return undefined;
}

export const isCall = (code: CodeMap, address: number): boolean =>
  returnAddressStore(code, address) !== undefined;

export function isReturn(code: CodeMap, address: number, instruction: Instruction): boolean {
  return (
    instruction.operation.kind === 'jump' &&
    instruction.modes[1] === RELATIVE &&
    code.parametersAt(address, instruction)[1] <= 0 &&
    !isCall(code, address) &&
    (code.parametersAt(address, instruction)[1] === 0 ||
      code.before(address)?.[1].operation.kind === 'move base')
  );
}

function isMove(code: CodeMap, address: number, instruction: Instruction): boolean {
  const { mnemonic } = instruction.operation;
  const neutral = mnemonic === 'add' ? 0 : mnemonic === 'mul' ? 1 : undefined;
  return code
    .parametersAt(address, instruction)
    .some(
      (value, index) =>
        index < 2 &&
        value === neutral &&
        instruction.modes[index] === IMMEDIATE &&
        !code.isWritten(address + 1 + index),
    );
}

export function idiomAt(
  code: CodeMap,
  address: number,
  instruction: Instruction,
): Idiom | undefined {
  const { operation, modes } = instruction;
  const pointer = modes.findIndex(
    (mode, index) => mode === POSITION && code.isRewritten(address + 1 + index),
  );
  if (operation.kind === 'jump') {
    if (isCall(code, address)) return 'call';
    if (isReturn(code, address, instruction)) return 'return';
    if (pointer === 1) return 'jump through a table';
    if (code.endsFlow(address, instruction)) return 'jump';
  }
  if (pointer >= 0)
    return pointer < operation.reads ? 'read through a pointer' : 'write through a pointer';
  const stored = code.storedAddress(address, instruction);
  if (stored !== undefined && returnAddressStore(code, code.startOf(stored - 1)) === address)
    return 'return address';
  return isMove(code, address, instruction) ? 'move' : undefined;
}
