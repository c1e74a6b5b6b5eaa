// What `check` asks of a solver, and how it judges what the solver printed.
import { shorten } from '../../base/printable.js';
import { readPuzzle, type Puzzle } from '../../input/read.js';
import { assembleSource } from '../../intcode/assembly/assemble.js';
import { finish } from '../../base/work.js';
import type { Finding, Part } from '../mistake.js';
import { explainAnswer } from '../why.js';
import { describeVerdict } from '../wording.js';
import { readAnswers } from './answers.js';
import { machineCases } from './machine-suite.js';
import { puzzleCases } from './puzzles.js';

export interface Complaint {
  readonly kind: 'wrong' | 'no answer' | 'crash' | 'timeout' | 'output limit';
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
  judge(output: string): Complaint[];
}

export function solverTests(
  puzzle: Puzzle,
  seed: number,
  parts: readonly Part[],
  reveal: boolean,
): Test[] {
  return puzzleCases(puzzle, seed).map(({ name, text }) => ({
    name,
    file: text,
    judge: (output) =>
      readAnswers(output, parts).flatMap((answer, index): Complaint[] => {
        const part = parts[index];
        if (answer === undefined) {
          const advice = `print it as "Part ${part}: N"${parts.length > 1 ? ', or test one part with --part' : ''}`;
          return [
            {
              kind: 'no answer',
              part,
              message: `part ${part}: found no answer in the output; ${advice}`,
            },
          ];
        }
        const diagnosis = finish(explainAnswer(readPuzzle(text, puzzle), part, answer));
        if (diagnosis.verdict === 'correct') return [];
        const spoiler = reveal ? ` The right answer is ${diagnosis.rightAnswer}.` : '';
        const message = `part ${part}: ${describeVerdict(diagnosis, part, answer)}${spoiler}`;
        return [{ kind: 'wrong', part, message, mistakes: diagnosis.mistakes }];
      }),
  }));
}

export function machineTests(level: 5 | 9, big: boolean): Test[] {
  return machineCases(level, big).map(({ group, name, source, inputs, outputs }) => {
    const program = assembleSource(source).cells.join();
    return {
      name: `${group}: ${name}`,
      file: `${program}\n`,
      inputs: inputs.map((input) => `${input}\n`).join(''),
      judge(output) {
        const got = output
          .split('\n')
          .map((line) => line.trim())
          .filter(Boolean)
          .join(', ');
        if (got === outputs.join(', ')) return [];
        const given = inputs.length > 0 ? ` given ${inputs.join(', ')}` : '';
        const message = `${program}${given} should output ${outputs.join(', ')}, but gave ${shorten(got, 80) || 'nothing'}`;
        return [{ kind: 'wrong', message }];
      },
    };
  });
}
