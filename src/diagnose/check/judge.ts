// What `check` asks of a solver, and how it judges all of the solver's runs together.
import type { Finding, Part } from '../mistake.js';

export interface Complaint {
  readonly kind: 'wrong' | 'no answer' | 'ignores input' | 'crash' | 'timeout' | 'output limit';
  readonly message: string;
  readonly part?: Part;
  readonly mistakes?: readonly Finding[];
}

export interface Test {
  readonly name: string;
  /** The puzzle input, or the program for a machine. */
  readonly file: string;
  /** What a machine gets on standard input. */
  readonly inputs?: string;
}

export interface Judgement {
  /** For each output. */
  readonly complaints: readonly Complaint[][];
  /** The mistakes that explain every result, the right ones too. */
  readonly mistakes: readonly Finding[];
  /** The numbers that it printed for every input, if they never changed and no mistake does that. */
  readonly constant: readonly bigint[] | undefined;
}

export interface Exam {
  readonly tests: readonly Test[];
  /** Judges the outputs for the first tests. */
  judge(outputs: readonly string[]): Judgement;
}

/** What every run printed, if that is the same. */
export function constantIn(
  results: readonly (readonly (bigint | undefined)[])[],
): bigint[] | undefined {
  const numbers = results[0].filter((number) => number !== undefined);
  return numbers.length > 0 && results.length > 1 && new Set(results.map(String)).size === 1
    ? numbers
    : undefined;
}
