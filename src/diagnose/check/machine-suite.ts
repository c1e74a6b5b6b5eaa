// A conformance suite for a complete Intcode machine. Each case tests the one thing in its name, and
// leans only on the cases before it. Many solutions print only the last output, pass over zeros and
// have their input built in. So a case ends on one output that is not 0, and takes no input unless that
// is its subject. Those of day 5 stay inside the program's own cells.
import { casesOfEveryMode } from './every-mode.js';

/** Which real inputs meet what a case tests. */
export type Met =
  'always' | 'never' | 'on day 5' | 'on day 9' | 'before the last output' | 'in a self-test';

export interface MachineCase {
  readonly group: 'day 5' | 'day 9' | 'big';
  readonly name: string;
  readonly source: string;
  readonly inputs: readonly bigint[];
  /** The last output. */
  readonly output: bigint;
  readonly met: Met;
  /** Sources that each do a piece of this one. */
  readonly pieces: readonly string[];
}

/** The source is assembly, with `|` for a line break. */
type Row = readonly [
  name: string,
  source: string,
  output: number | bigint,
  more?: { inputs?: (number | bigint)[]; met?: Met; pieces?: string[] },
];

const NEVER = { met: 'never' } as const;
/** Shows two flags as one number: 510 if the first is 1 and the second is 0. */
const FLAGS =
  'mul [a], 10, [a] | add [a], [b], [a] | add [a], 500, [a] | out [a] | halt | a: data 7 | b: data 7';
/** For a jump to `there`: 600 if it is not taken, and 601 if it is. */
const LANDING = 'out [stay] | halt | there: out [jump] | halt | stay: data 600 | jump: data 601';

/** Its output is the input plus this, which shows an input that is built in. */
export const INPUT_PROBE = { name: 'the given input is stored at its address', adds: 7000n };
/** A solution that runs it for both parts, and does not reload it, prints `again` too. */
export const SECOND_RUN = { name: 'each run starts from the program as given', again: 6250n };
export const SEVERAL_OUTPUTS = 'the run goes on after an output';

// prettier-ignore
const DAY_5: readonly Row[] = [
  ['output in position mode', 'out [a] | halt | a: data 4242', 4242],
  ['nothing runs after 99', 'out [a] | halt | out [b] | halt | a: data 707 | b: data 808', 707],
  ['add in position mode', 'add [a], [b], [c] | out [c] | halt | a: data 200 | b: data 220 | c: data 5', 420],
  ['multiply in position mode', 'mul [a], [b], [c] | out [c] | halt | a: data 16 | b: data 17 | c: data 5', 272],
  ['output in immediate mode', 'out 242 | halt', 242, { met: 'before the last output' }],
  [SEVERAL_OUTPUTS, 'out [a] | out [a] | out [b] | halt | a: data 0 | b: data 313', 313, { met: 'in a self-test' }],
  ['the first mode digit is the first parameter\'s', 'add 3, [a], [a] | out [a] | halt | a: data 150', 153],
  ['the second mode digit is the second parameter\'s', 'mul [a], 3, [a] | out [a] | halt | a: data 50', 150],
  ['both operands immediate', 'add 300, 45, [a] | out [a] | halt | a: data 0', 345],
  ['a negative constant', 'add [a], -8, [a] | out [a] | halt | a: data 258', 250],
  [SECOND_RUN.name, 'add [a], 100, [a] | out [a] | halt | a: data 6050', 6150, { met: 'on day 5' }],
  ['a negative result', 'mul -60, 7, [a] | out [a] | halt | a: data 0', -420, NEVER],
  [INPUT_PROBE.name, `in [a] | add [a], ${INPUT_PROBE.adds}, [a] | out [a] | halt | a: data 300`, 7017, { inputs: [17] }],
  ['inputs are taken in order', 'in [a] | in [b] | mul [a], 100, [a] | add [a], [b], [a] | out [a] | halt | a: data 0 | b: data 0', 304, { inputs: [3, 4], ...NEVER }],
  ['an input of 0', 'in [a] | add [a], 800, [a] | out [a] | halt | a: data 9', 800, { inputs: [0], ...NEVER }],
  ['a negative input', 'in [a] | add [a], 800, [a] | out [a] | halt | a: data 9', 795, { inputs: [-5], ...NEVER }],
  ['a rewritten opcode is used', 'add 3, 1, [show] | show: data 99, a | halt | a: data 434', 434],
  ['a rewritten operand is used', 'add 0, b, [show+1] | show: out [a] | halt | a: data 111 | b: data 222', 222, NEVER],
  ['an instruction overwrites its own opcode', 'self: add 100, 300, [self] | out [self] | halt', 400, NEVER],
  ['less than writes 1 or 0', `lt 1, 2, [a] | lt 2, 1, [b] | ${FLAGS}`, 510],
  ['less than is strict', `lt 4, 5, [a] | lt 4, 4, [b] | ${FLAGS}`, 510],
  ['less than compares numbers, not text', `lt 9, 10, [a] | lt 10, 9, [b] | ${FLAGS}`, 510, { met: 'on day 9' }],
  ['less than with negative values', `lt -2, -1, [a] | lt 1, -2, [b] | ${FLAGS}`, 510, NEVER],
  ['equals writes 1 or 0', `eq 4, 4, [a] | eq 4, 5, [b] | ${FLAGS}`, 510],
  ['equals compares values above 127', `add 100, 100, [a] | eq [a], 200, [a] | add 900, 100, [b] | eq [b], 1000, [b] | ${FLAGS}`, 511],
  ['jump-if-true jumps', `jnz 1, there | ${LANDING}`, 601],
  ['jump-if-true falls through on zero', `jnz 0, there | ${LANDING}`, 600],
  ['jump-if-true takes more than 1 for true', `jnz 7, there | ${LANDING}`, 601],
  ['jump-if-true jumps on a negative value', `jnz -3, there | ${LANDING}`, 601, NEVER],
  ['jump-if-false jumps', `jz 0, there | ${LANDING}`, 601],
  ['jump-if-false falls through on more than 1', `jz 7, there | ${LANDING}`, 600],
  ['jump-if-false falls through on a negative value', `jz -3, there | ${LANDING}`, 600, NEVER],
  ['a jump\'s target in position mode', `jnz [a], [b] | ${LANDING} | a: data 1 | b: data there`, 601],
  ['a jump to address 0', 'add [a], 100, [a] | add [n], -1, [n] | jnz [n], 0 | out [a] | halt | a: data 0 | n: data 2', 200, NEVER],
  ...casesOfEveryMode(5),
  ['a loop of 10,000 turns', 'again: add [n], 1, [n] | lt [n], 10000, [t] | jnz [t], again | out [n] | halt | n: data 0 | t: data 0', 10000, { met: 'on day 9' }],
];

// prettier-ignore
const DAY_9: readonly Row[] = [
  ['opcode 9 moves the base', 'arb a | out [base] | halt | a: data 902', 902],
  ['the base starts at 0', 'out [base+a] | halt | a: data 901', 901],
  ['opcode 9 adds to the base', 'arb a | arb 1 | out [base] | halt | a: data 1, 903', 903],
  ['the base moves down', 'arb a+3 | arb -3 | out [base] | halt | a: data 904, 0, 0, 1', 904],
  ['a negative offset from the base', 'arb a+1 | out [base-1] | halt | a: data 905, 1', 905],
  ['opcode 9 in position mode', 'arb [p] | out [base] | halt | p: data a | a: data 906', 906],
  ['opcode 9 in relative mode', 'arb a | arb [base+1] | out [base] | halt | a: data 1, 2, 907', 907],
  ['both operands relative', 'arb a | mul [base], [base+1], [a] | out [a] | halt | a: data 16, 17', 272],
  ['add writes in relative mode', 'arb a | add 400, 20, [base+1] | out [a+1] | halt | a: data 8, 9', 420],
  ['multiply writes in relative mode', 'arb a | mul 60, 7, [base+1] | out [a+1] | halt | a: data 8, 9', 420],
  ['comparisons write in relative mode', `arb a | lt 1, 2, [base] | eq 3, 3, [base+1] | ${FLAGS}`, 511],
  ['input writes in relative mode (203)', 'arb a | in [base+1] | add [a+1], 900, [a] | out [a] | halt | a: data 8, 9', 942, { inputs: [42] }],
  ['a jump in relative mode', `arb a | jz [base], [base+1] | ${LANDING} | a: data 0, there`, 601],
  ...casesOfEveryMode(9),
  ['a cell past the program can be written', 'add 400, 20, [1000] | add [1000], 3, [1070] | out [1070] | halt', 423],
  ['a cell past the program reads 0', 'add [1020], 500, [a] | out [a] | halt | a: data 0', 500, NEVER],
  ['a sum past 32 bits', 'add 2147483647, 2147483647, [a] | out [a] | halt | a: data 0', 4294967294],
  ['a product past 32 bits', 'mul 30000001, 70000003, [a] | out [a] | halt | a: data 0', 2100000160000003],
  ['comparisons use all the bits', `mul 65536, 65536, [b] | lt 5, [b], [a] | eq [b], 0, [b] | ${FLAGS}`, 510],
  ['a constant past 32 bits', 'out [a] | halt | a: data 5000000000123', 5000000000123, NEVER],
  ['an input past 32 bits', 'in [a] | out [a] | halt | a: data 0', 6000000000007, { inputs: [6000000000007], ...NEVER }],
];

// prettier-ignore
const BIG: readonly Row[] = [
  ['a sum past 53 bits', 'add 9007199254740992, 1, [a] | out [a] | halt | a: data 0', 2n ** 53n + 1n],
  ['comparisons past 53 bits', `lt 9007199254740992, 9007199254740993, [a] | eq 9007199254740992, 9007199254740993, [b] | ${FLAGS}`, 510],
  ['a product past 64 bits', 'mul 4294967297, 4294967297, [a] | out [a] | halt | a: data 0', (2n ** 32n + 1n) ** 2n],
  ['an input past 128 bits', 'in [a] | add [a], -1, [a] | out [a] | halt | a: data 0', 10n ** 40n - 1n, { inputs: [10n ** 40n] }],
];

const inLines = (source: string): string => source.replaceAll(' | ', '\n');

export function machineCases(level: 5 | 9, big: boolean): MachineCase[] {
  const groups = [
    ['day 5', DAY_5],
    ['day 9', level === 9 ? DAY_9 : []],
    ['big', big ? BIG : []],
  ] as const;
  return groups.flatMap(([group, rows]) =>
    rows.map(
      ([
        name,
        source,
        output,
        { inputs = [], met = 'always', pieces = [] } = {},
      ]: Row): MachineCase => ({
        group,
        name,
        source: inLines(source),
        inputs: inputs.map(BigInt),
        output: BigInt(output),
        met,
        pieces: pieces.map(inLines),
      }),
    ),
  );
}
