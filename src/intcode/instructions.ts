// The instruction set. The interpreter, the compiler, the assembler and the page all read it here.
import { shorten } from '../input/printable.js';
import type { Value } from '../input/value.js';
import { add, equals, lessThan, multiply } from './arithmetic.js';

export const POSITION = 0;
export const IMMEDIATE = 1;
export const RELATIVE = 2;
export type Mode = typeof POSITION | typeof IMMEDIATE | typeof RELATIVE;

export type Mnemonic = 'add' | 'mul' | 'in' | 'out' | 'jnz' | 'jz' | 'lt' | 'eq' | 'arb' | 'halt';

export interface Operation {
  readonly opcode: number;
  readonly mnemonic: Mnemonic;
  /** How many parameters it reads. The one that it writes, if any, comes after them. */
  readonly reads: number;
  readonly writes: boolean;
  readonly compute?: (a: Value, b: Value) => Value;
}

export const OPERATIONS: readonly Operation[] = [
  { opcode: 1, mnemonic: 'add', reads: 2, writes: true, compute: add },
  { opcode: 2, mnemonic: 'mul', reads: 2, writes: true, compute: multiply },
  { opcode: 3, mnemonic: 'in', reads: 0, writes: true },
  { opcode: 4, mnemonic: 'out', reads: 1, writes: false },
  { opcode: 5, mnemonic: 'jnz', reads: 2, writes: false },
  { opcode: 6, mnemonic: 'jz', reads: 2, writes: false },
  { opcode: 7, mnemonic: 'lt', reads: 2, writes: true, compute: lessThan },
  { opcode: 8, mnemonic: 'eq', reads: 2, writes: true, compute: equals },
  { opcode: 9, mnemonic: 'arb', reads: 1, writes: false },
  { opcode: 99, mnemonic: 'halt', reads: 0, writes: false },
];

export interface Instruction {
  readonly operation: Operation;
  readonly modes: readonly Mode[];
  /** The cells that it takes, its own word among them. */
  readonly size: number;
}

export const parameterCount = ({ reads, writes }: Operation): number => reads + (writes ? 1 : 0);
export const isJump = ({ mnemonic }: Operation): boolean => mnemonic === 'jnz' || mnemonic === 'jz';

/** Whether a jump is taken, given the value that it tests. */
export const jumps = ({ mnemonic }: Operation, tested: Value): boolean =>
  (tested !== 0) === (mnemonic === 'jnz');

export function encode({ opcode }: Operation, modes: readonly Mode[]): number {
  return modes.reduce((word: number, mode, index) => word + mode * 10 ** (index + 2), opcode);
}

function parse(word: Value): Instruction | string {
  const digits = typeof word === 'number' ? word % 100_000 : Number(word % 100_000n);
  const inWord = word > 99 ? ` in ${shorten(String(word))}` : '';
  const operation = OPERATIONS.find(({ opcode }) => opcode === digits % 100);
  if (!operation)
    return `unknown opcode ${word < 0 ? shorten(String(word)) : digits % 100}${inWord}`;

  // Digits beyond the last parameter's mode mean nothing, and are ignored.
  const modes: Mode[] = [];
  for (let index = 0; index < parameterCount(operation); index++) {
    const mode = Math.floor(digits / 10 ** (index + 2)) % 10;
    if (mode > RELATIVE) return `unknown mode ${mode}${inWord}`;
    modes.push(mode as Mode);
  }
  if (operation.writes && modes.at(-1) === IMMEDIATE) return `a write in immediate mode${inWord}`;
  return { operation, modes, size: 1 + modes.length };
}

const known = new Array<Instruction | string | undefined>(22_300);

/** The instruction that a word stands for, or what is wrong with the word. */
export function decode(word: Value): Instruction | string {
  if (typeof word !== 'number' || word < 0 || word >= known.length) return parse(word);
  return (known[word] ??= parse(word));
}
