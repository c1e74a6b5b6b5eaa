// Cases that use one opcode in every combination of modes, and output a checksum of the results.

type Mode = 'position' | 'immediate' | 'relative';

/** Assembly that leaves `result` in the cell `r`. */
interface Piece {
  readonly code: string;
  readonly result: number;
}

interface Subject {
  readonly title: string;
  readonly pieces: readonly Piece[];
}

/** The cells that operands read, with their values. */
const VALUES = { zero: 0, low: 14, high: 25 };
type Name = keyof typeof VALUES;

const BASE = 2;
const FIRST_SUM = 100;
const DATA = `r: data 7 | target: data 0 | sum: data ${FIRST_SUM} | zero: data 0 | low: data ${VALUES.low} | high: data ${VALUES.high}`;

/** Comparisons get a pair that holds and one that does not, since a wrong operand may give either. */
const COMPUTATIONS: readonly (readonly [
  title: string,
  mnemonic: string,
  ...uses: [Name, Name, number][],
])[] = [
  ['add', 'add', ['low', 'high', VALUES.low + VALUES.high]],
  ['multiply', 'mul', ['low', 'high', VALUES.low * VALUES.high]],
  ['less than', 'lt', ['low', 'high', 1], ['high', 'high', 0], ['zero', 'low', 1]],
  ['equals', 'eq', ['high', 'high', 1], ['low', 'high', 0]],
];
const JUMPS = [
  ['jump-if-true', 'jnz', 'low', 'zero'],
  ['jump-if-false', 'jz', 'zero', 'low'],
] as const;

const cell = (name: string, mode: Mode): string =>
  mode === 'relative' ? `[base+${name}-${BASE}]` : `[${name}]`;
const operand = (name: Name, mode: Mode): string =>
  mode === 'immediate' ? `${VALUES[name]}` : cell(name, mode);

/** Day 9 gets only those with a relative mode, since day 5 has had the others. */
function combinations(level: 5 | 9, hasResult: boolean): Mode[][] {
  const reads: Mode[] = ['position', 'immediate', 'relative'];
  const writes: Mode[] = hasResult ? ['position', 'relative'] : ['position'];
  return reads
    .flatMap((first) => reads.flatMap((second) => writes.map((third) => [first, second, third])))
    .filter((modes) => modes.includes('relative') === (level === 9));
}

function jumpPiece(
  mnemonic: string,
  tested: Name,
  [first, second]: Mode[],
  isTaken: boolean,
): Piece {
  const target = second === 'immediate' ? 'to@' : cell('target', second);
  const jump = `${mnemonic} ${operand(tested, first)}, ${target}`;
  return {
    code: `add 0, to@, [target] | add 0, 1, [r] | ${jump} | add 0, 2, [r] | to@: add [r], 0, [r]`,
    result: isTaken ? 1 : 2,
  };
}

/** Each result has its own weight, so that two wrong ones seldom cancel. */
function programOf(pieces: readonly Piece[], level: 5 | 9): string {
  const steps = pieces.map(
    ({ code }, at) =>
      `${code.replaceAll('@', `${at}`)} | mul [r], ${weightAt(at)}, [r] | add [sum], [r], [sum]`,
  );
  return [...(level === 9 ? [`arb ${BASE}`] : []), ...steps, 'out [sum] | halt', DATA].join(' | ');
}

const weightAt = (index: number): number => index * index + 2;

export function casesOfEveryMode(
  level: 5 | 9,
): [name: string, source: string, output: number, more: { pieces: string[] }][] {
  const computations: Subject[] = COMPUTATIONS.map(([title, mnemonic, ...uses]) => ({
    title,
    pieces: combinations(level, true).flatMap(([first, second, third]) =>
      uses.map(([a, b, result]) => ({
        code: `${mnemonic} ${operand(a, first)}, ${operand(b, second)}, ${cell('r', third)}`,
        result,
      })),
    ),
  }));
  const jumps: Subject[] = JUMPS.map(([title, mnemonic, jumpsOn, staysOn]) => ({
    title,
    pieces: combinations(level, false).flatMap((modes) => [
      jumpPiece(mnemonic, jumpsOn, modes, true),
      jumpPiece(mnemonic, staysOn, modes, false),
    ]),
  }));
  return [...computations, ...jumps].map(({ title, pieces }) => [
    `${title} in every ${level === 9 ? 'relative ' : ''}mode`,
    programOf(pieces, level),
    pieces.reduce((sum, { result }, at) => sum + result * weightAt(at), FIRST_SUM),
    { pieces: pieces.map((piece) => programOf([piece], level)) },
  ]);
}
