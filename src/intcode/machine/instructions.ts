// The instruction set. Code that acts on an operation switches on its `kind`, with no default, so a
// new kind is a type error wherever it is not handled yet.
import type { Value } from '../../base/value.js';
import { add, multiply } from './arithmetic.js';
import type { Fault } from './stop.js';

export const POSITION = 0;
export const IMMEDIATE = 1;
export const RELATIVE = 2;
export type Mode = typeof POSITION | typeof IMMEDIATE | typeof RELATIVE;

/** `reads` counts the parameters that it reads. The one that it writes, if any, comes after them. */
// prettier-ignore
export const OPERATIONS = [
  { opcode: 1, mnemonic: 'add', kind: 'compute', reads: 2, writes: true },
  { opcode: 2, mnemonic: 'mul', kind: 'compute', reads: 2, writes: true },
  { opcode: 3, mnemonic: 'in', kind: 'input', reads: 0, writes: true },
  { opcode: 4, mnemonic: 'out', kind: 'output', reads: 1, writes: false },
  { opcode: 5, mnemonic: 'jnz', kind: 'jump', reads: 2, writes: false, onZero: false },
  { opcode: 6, mnemonic: 'jz', kind: 'jump', reads: 2, writes: false, onZero: true },
  { opcode: 7, mnemonic: 'lt', kind: 'compute', reads: 2, writes: true },
  { opcode: 8, mnemonic: 'eq', kind: 'compute', reads: 2, writes: true },
  { opcode: 9, mnemonic: 'arb', kind: 'move base', reads: 1, writes: false },
  { opcode: 99, mnemonic: 'halt', kind: 'halt', reads: 0, writes: false },
] as const;

export type Operation = (typeof OPERATIONS)[number];
export type Mnemonic = Operation['mnemonic'];
export type Computation = Extract<Operation, { kind: 'compute' }>;
export type Jump = Extract<Operation, { kind: 'jump' }>;

export function compute({ mnemonic }: Computation, a: Value, b: Value): Value {
  switch (mnemonic) {
    case 'add':
      return add(a, b);
    case 'mul':
      return multiply(a, b);
    case 'lt':
      return a < b ? 1 : 0;
    case 'eq':
      return a === b ? 1 : 0;
  }
}

/** Whether a jump is taken, given the value that it tests. */
export const isTaken = ({ onZero }: Jump, tested: Value): boolean => (tested === 0) === onZero;

export interface Instruction {
  readonly operation: Operation;
  readonly modes: readonly Mode[];
  /** The cells that it takes, its own word among them. */
  readonly size: number;
}

export const parameterCount = ({ reads, writes }: Operation): number => reads + (writes ? 1 : 0);

export function encode({ opcode }: Operation, modes: readonly Mode[]): number {
  return modes.reduce((word: number, mode, index) => word + mode * 10 ** (index + 2), opcode);
}

/** A word's opcode and modes are in its remainder by this. Higher digits mean nothing. */
export const WORD_RANGE = 100_000;

function parse(word: Value): Instruction | Fault {
  const digits = typeof word === 'number' ? word % WORD_RANGE : Number(word % BigInt(WORD_RANGE));
  const operation = OPERATIONS.find(({ opcode }) => opcode === digits % 100);
  if (!operation) return { fault: 'unknown opcode', word };

  const modes: Mode[] = [];
  for (let index = 0; index < parameterCount(operation); index++) {
    const mode = Math.floor(digits / 10 ** (index + 2)) % 10;
    if (mode > RELATIVE) return { fault: 'unknown mode', word, mode };
    modes.push(mode as Mode);
  }
  if (operation.writes && modes.at(-1) === IMMEDIATE) return { fault: 'immediate write', word };
  return { operation, modes, size: 1 + modes.length };
}

const known = new Array<Instruction | Fault | undefined>(22_300);

/** The instruction that a word stands for, or what is wrong with the word. */
export function decode(word: Value): Instruction | Fault {
  if (typeof word !== 'number' || word < 0 || word >= known.length) return parse(word);
  known[word] ??= parse(word);
  return known[word];
}

/** `decode`, for those who do not care what is wrong. */
export function instructionOf(word: Value): Instruction | undefined {
  const decoded = decode(word);
  return 'fault' in decoded ? undefined : decoded;
}
