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
export function returnAddressStore(map: CodeMap, address: number): number | undefined {
  const jump = map.instructionAt(address);
  if (jump?.operation.kind !== 'jump') return undefined;
  let [at, moved] = [address, 0];
  for (let count = 0; count < FURTHEST_STORE; count++) {
    const [start, instruction] = map.before(at) ?? [];
    if (start === undefined || !instruction || map.endsFlow(start, instruction)) break;
    const parameters = map.parametersAt((at = start), instruction);
    if (instruction.operation.kind === 'move base') moved += Number(parameters[0]);
    const isAtBase = instruction.modes[2] === RELATIVE && parameters[2] === moved;
    if (isAtBase && map.constantStored(at, instruction) === address + jump.size) return at;
  }
  return undefined;
}

export const isCall = (map: CodeMap, address: number): boolean =>
  returnAddressStore(map, address) !== undefined;

export function isReturn(map: CodeMap, address: number, instruction: Instruction): boolean {
  return (
    instruction.operation.kind === 'jump' &&
    instruction.modes[1] === RELATIVE &&
    map.parametersAt(address, instruction)[1] <= 0 &&
    !isCall(map, address) &&
    (map.parametersAt(address, instruction)[1] === 0 ||
      map.before(address)?.[1].operation.kind === 'move base')
  );
}

function isMove(map: CodeMap, address: number, instruction: Instruction): boolean {
  const { mnemonic } = instruction.operation;
  const neutral = mnemonic === 'add' ? 0 : mnemonic === 'mul' ? 1 : undefined;
  return map
    .parametersAt(address, instruction)
    .some(
      (value, index) =>
        index < 2 &&
        value === neutral &&
        instruction.modes[index] === IMMEDIATE &&
        !map.isWritten(address + 1 + index),
    );
}

export function idiomAt(
  map: CodeMap,
  address: number,
  instruction: Instruction,
): Idiom | undefined {
  const { operation, modes } = instruction;
  const pointer = modes.findIndex(
    (mode, index) => mode === POSITION && map.isWritten(address + 1 + index),
  );
  if (operation.kind === 'jump') {
    if (isCall(map, address)) return 'call';
    if (isReturn(map, address, instruction)) return 'return';
    if (pointer === 1) return 'jump through a table';
    if (map.endsFlow(address, instruction)) return 'jump';
  }
  if (pointer >= 0)
    return pointer < operation.reads ? 'read through a pointer' : 'write through a pointer';
  const stored = map.storedAddress(address, instruction);
  if (stored !== undefined && returnAddressStore(map, map.startOf(stored - 1)) === address)
    return 'return address';
  return isMove(map, address, instruction) ? 'move' : undefined;
}
