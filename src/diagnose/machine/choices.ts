// Makes the variants of a machine's mistakes: each slip, in each group of parameters that code shares.
import { OPERATIONS, type Mnemonic } from '../../intcode/machine/instructions.js';
import type { Addressing, Choice, Choices, ForEachJump, Slot } from './model.js';

/** Parameters that one piece of someone's code is likely to serve. */
export type Scope = readonly Slot[];

const at = (index: number, ...mnemonics: Mnemonic[]): Scope =>
  mnemonics.map((mnemonic): Slot => `${mnemonic} ${index}`);
const both = (...mnemonics: Mnemonic[]): Scope => [...at(0, ...mnemonics), ...at(1, ...mnemonics)];

const COMPUTING: Mnemonic[] = ['add', 'mul', 'lt', 'eq'];
const JUMPS: Mnemonic[] = ['jnz', 'jz'];
/** Opcodes whose code is written together, or alone. */
const COMPUTING_GROUPS: Mnemonic[][] = [
  COMPUTING,
  ['add', 'mul'],
  ['lt', 'eq'],
  ['add'],
  ['mul'],
  ['lt'],
  ['eq'],
];
const JUMP_GROUPS: Mnemonic[][] = [JUMPS, ['jnz'], ['jz']];
const PAIR_GROUPS = [[...COMPUTING, ...JUMPS], ...JUMP_GROUPS, ...COMPUTING_GROUPS];

export const INPUT = at(0, 'in');
export const OUTPUT = at(0, 'out');
export const BASE = at(0, 'arb');
export const TARGETS = JUMP_GROUPS.map((group) => at(1, ...group));
export const RESULTS = COMPUTING_GROUPS.map((group) => at(2, ...group));
export const ALL_WRITES = [...RESULTS[0], ...INPUT];
export const WRITES = [ALL_WRITES, INPUT, ...RESULTS];
export const FIRST_READS = PAIR_GROUPS.map((group) => at(0, ...group));
export const SECOND_READS = PAIR_GROUPS.map((group) => at(1, ...group));
export const BOTH_READS = PAIR_GROUPS.map((group) => both(...group));
export const ALL_READS = [...BOTH_READS[0], ...OUTPUT, ...BASE];
export const READS = [ALL_READS, BASE, OUTPUT, ...BOTH_READS, ...SECOND_READS, ...FIRST_READS];

/** The same slip in each of a scope's parameters. */
export function slip(scope: Scope, choice: Partial<Choice>): Choices {
  const entries = scope.flatMap((slot) =>
    Object.entries(choice).map(([aspect, value]) => [`${slot} ${aspect}`, value]),
  );
  return Object.fromEntries(entries);
}

/** Each slip in each scope. The first scopes and the first slips are the likeliest. */
export function slips(scopes: readonly Scope[], ...choices: Partial<Choice>[]): Choices[] {
  return scopes.flatMap((scope) => choices.map((choice) => slip(scope, choice)));
}

/** Each wrong number in both jumps, and then in one of them alone. */
export function inJumps(right: number, wrongs: readonly number[]): ForEachJump[] {
  return [
    ...wrongs.map((wrong) => ({ onTrue: wrong, onFalse: wrong })),
    ...wrongs.map((wrong) => ({ onTrue: wrong, onFalse: right })),
    ...wrongs.map((wrong) => ({ onTrue: right, onFalse: wrong })),
  ];
}

export const always = (addressing: Addressing): Partial<Choice> => ({
  mode0: addressing,
  mode1: addressing,
  mode2: addressing,
});

const ORDINALS = ['first', 'second', 'third'];

function listed(words: readonly (string | number)[]): string {
  return words.length > 1 ? `${words.slice(0, -1).join(', ')} and ${words.at(-1)}` : `${words[0]}`;
}

/** Such as "the third parameter of opcodes 1 and 2". Undefined if the changes are to no parameter. */
export function describeScope(changes: object): string | undefined {
  const keys = Object.keys(changes);
  const parts = ORDINALS.flatMap((ordinal, index) => {
    const opcodes = OPERATIONS.filter(({ mnemonic }) =>
      keys.some((key) => key.startsWith(`${mnemonic} ${index} `)),
    ).map(({ opcode }) => opcode);
    const noun = opcodes.length > 1 ? 'opcodes' : 'opcode';
    return opcodes.length > 0 ? [`the ${ordinal} parameter of ${noun} ${listed(opcodes)}`] : [];
  });
  return parts.length > 0 ? parts.join(', and ') : undefined;
}
