// A conformance suite for a complete Intcode machine. Each case tests the one thing in its name,
// and leans only on the cases before it. Those of day 5 stay inside the program's own cells.

export interface MachineCase {
  readonly group: 'day 5' | 'day 9' | 'big';
  readonly name: string;
  /** Assembly, with `|` for a line break. */
  readonly source: string;
  readonly inputs: readonly bigint[];
  readonly outputs: readonly bigint[];
}

type Row = readonly [
  name: string,
  source: string,
  outputs: (number | bigint)[],
  inputs?: (number | bigint)[],
];

// prettier-ignore
const DAY_5: readonly Row[] = [
  ['output in position mode', 'out [a] | halt | a: data 42', [42]],
  ['output in immediate mode', 'out 42 | halt', [42]],
  ['outputs come in order', 'out [a] | out [b] | out [a] | halt | a: data 1 | b: data 0', [1, 0, 1]],
  ['nothing runs after 99', 'out [a] | halt | out [a] | halt | a: data 7', [7]],
  ['add in position mode', 'add [a], [b], [c] | out [c] | halt | a: data 20 | b: data 22 | c: data 5', [42]],
  ['multiply in position mode', 'mul [a], [b], [c] | out [c] | halt | a: data 6 | b: data 7 | c: data 5', [42]],
  ['the first mode digit is the first parameter\'s', 'add 3, [a], [a] | out [a] | halt | a: data 50', [53]],
  ['the second mode digit is the second parameter\'s', 'mul [a], 3, [a] | out [a] | halt | a: data 50', [150]],
  ['both operands immediate', 'add 300, 45, [a] | out [a] | halt | a: data 0', [345]],
  ['negative values', 'mul -6, 7, [a] | add [a], -8, [a] | out [a] | halt | a: data 0', [-50]],
  ['input is stored at its address', 'in [a] | out [a] | halt | a: data 0', [17], [17]],
  ['inputs are taken in order', 'in [a] | in [b] | out [b] | out [a] | halt | a: data 0 | b: data 0', [2, 1], [1, 2]],
  ['zero and negative inputs', 'in [a] | out [a] | in [a] | out [a] | halt | a: data 9', [0, -5], [0, -5]],
  ['less than writes 1 or 0', 'lt 1, 2, [a] | out [a] | lt 2, 1, [a] | out [a] | halt | a: data 9', [1, 0]],
  ['less than is strict', 'lt 4, 4, [a] | out [a] | halt | a: data 9', [0]],
  ['less than compares numbers, not text', 'lt 9, 10, [a] | out [a] | lt -2, -1, [a] | out [a] | halt | a: data 9', [1, 1]],
  ['equals writes 1 or 0', 'eq 4, 4, [a] | out [a] | eq 4, 5, [a] | out [a] | halt | a: data 9', [1, 0]],
  ['equals compares values above 127', 'add 100, 100, [a] | eq [a], 200, [a] | out [a] | add 900, 100, [a] | eq [a], 1000, [a] | out [a] | halt | a: data 9', [1, 1]],
  ['an input equals a constant', 'in [a] | eq [a], 8, [a] | out [a] | halt | a: data 0', [1], [8]],
  ['jump-if-true jumps', 'jnz 1, yes | out 0 | halt | yes: out 1 | halt', [1]],
  ['jump-if-true falls through on zero', 'jnz 0, no | out 1 | halt | no: out 0 | halt', [1]],
  ['jump-if-true takes more than 1 for true', 'jnz 7, yes | out 0 | halt | yes: out 1 | halt', [1]],
  ['jump-if-true jumps on a negative value', 'jnz -3, yes | out 0 | halt | yes: out 1 | halt', [1]],
  ['jump-if-false jumps', 'jz 0, yes | out 0 | halt | yes: out 1 | halt', [1]],
  ['jump-if-false falls through on more than 1', 'jz 7, no | out 1 | halt | no: out 0 | halt', [1]],
  ['jump-if-false falls through on a negative value', 'jz -3, no | out 1 | halt | no: out 0 | halt', [1]],
  ['a jump\'s target in position mode', 'jnz [a], [b] | out 0 | halt | yes: out 1 | halt | a: data 1 | b: data yes', [1]],
  ['a jump to address 0', 'out [n] | add [n], -1, [n] | jnz [n], 0 | halt | n: data 2', [2, 1]],
  ['a rewritten operand is used', 'add 40, 2, [show+1] | show: out 0 | halt', [42]],
  ['a rewritten opcode is used', 'add 100, 4, [show] | show: data 99, 42 | halt', [42]],
  ['an instruction overwrites its own opcode', 'self: add 1, 3, [self] | out [self] | halt', [4]],
  ['a loop of 10,000 turns', 'again: add [n], 1, [n] | lt [n], 10000, [t] | jnz [t], again | out [n] | halt | n: data 0 | t: data 0', [10000]],
];

// prettier-ignore
const DAY_9: readonly Row[] = [
  ['the base starts at 0', 'out [base+a] | halt | a: data 42', [42]],
  ['opcode 9 moves the base', 'arb a | out [base] | halt | a: data 42', [42]],
  ['opcode 9 adds to the base', 'arb a | arb 1 | out [base] | halt | a: data 1, 42', [42]],
  ['the base moves down', 'arb a+3 | arb -3 | out [base] | halt | a: data 42, 0, 0, 1', [42]],
  ['a negative offset from the base', 'arb a+1 | out [base-1] | halt | a: data 42, 1', [42]],
  ['opcode 9 in position mode', 'arb [p] | out [base] | halt | p: data a | a: data 42', [42]],
  ['opcode 9 in relative mode', 'arb a | arb [base] | out [base] | halt | a: data 2, 1, 42', [42]],
  ['both operands relative', 'arb a | mul [base], [base+1], [a] | out [a] | halt | a: data 6, 7', [42]],
  ['add writes in relative mode', 'arb a | add 40, 2, [base+1] | out [a+1] | halt | a: data 0, 0', [42]],
  ['multiply writes in relative mode', 'arb a | mul 6, 7, [base+1] | out [a+1] | halt | a: data 0, 0', [42]],
  ['comparisons write in relative mode', 'arb a | lt 1, 2, [base] | eq 3, 3, [base+1] | out [a] | out [a+1] | halt | a: data 9, 9', [1, 1]],
  ['input writes in relative mode (203)', 'arb a | in [base+1] | out [a+1] | halt | a: data 0, 0', [42], [42]],
  ['a jump in relative mode', 'arb a | jz [base], [base+1] | out 0 | halt | yes: out 1 | halt | a: data 0, yes', [1]],
  ['a cell past the program reads 0', 'out [500] | add [600], 5, [a] | out [a] | halt | a: data 0', [0, 5]],
  ['a cell past the program can be written', 'add 40, 2, [1000] | out [1000] | out [999] | halt', [42, 0]],
  ['a constant past 32 bits', 'out 5000000000123 | halt', [5000000000123]],
  ['a sum past 32 bits', 'add 2147483647, 2147483647, [a] | out [a] | halt | a: data 0', [4294967294]],
  ['a product past 32 bits', 'mul 30000001, -70000003, [a] | out [a] | halt | a: data 0', [-2100000160000003]],
  ['an input past 32 bits', 'in [a] | out [a] | halt | a: data 0', [6000000000007], [6000000000007]],
  ['comparisons use all the bits', 'eq 4294967297, 1, [a] | out [a] | lt 5, 4294967296, [a] | out [a] | halt | a: data 9', [0, 1]],
];

// prettier-ignore
const BIG: readonly Row[] = [
  ['a sum past 53 bits', 'add 9007199254740992, 1, [a] | out [a] | halt | a: data 0', [2n ** 53n + 1n]],
  ['comparisons past 53 bits', 'eq 9007199254740992, 9007199254740993, [a] | out [a] | halt | a: data 9', [0]],
  ['a product past 64 bits', 'mul 4294967297, 4294967297, [a] | out [a] | halt | a: data 0', [(2n ** 32n + 1n) ** 2n]],
  ['an input past 128 bits', 'in [a] | add [a], -1, [a] | out [a] | halt | a: data 0', [10n ** 40n - 1n], [10n ** 40n]],
];

export function machineCases(level: 5 | 9, big: boolean): MachineCase[] {
  const groups = [
    ['day 5', DAY_5],
    ['day 9', level === 9 ? DAY_9 : []],
    ['big', big ? BIG : []],
  ] as const;
  return groups.flatMap(([group, rows]) =>
    rows.map(([name, source, outputs, inputs = []]) => ({
      group,
      name,
      source: source.replaceAll(' | ', '\n'),
      inputs: inputs.map(BigInt),
      outputs: outputs.map(BigInt),
    })),
  );
}
