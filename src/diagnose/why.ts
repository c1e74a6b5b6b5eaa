import type { PuzzleInput } from '../input/read.js';
import type { Work } from '../base/work.js';
import type { Replayer } from './replayer.js';
import { intcodeReplayer } from './intcode/replayer.js';
import {
  findingsOf,
  isCovered,
  suspects,
  type Finding,
  type Part,
  type Suspect,
} from './mistake.js';
import { octopusReplayer } from './octopus/replayer.js';

export interface Diagnosis {
  readonly verdict: 'correct' | 'too high' | 'too low' | 'no answer exists' | 'undecided';
  /** Single mistakes, and then both halves of each pair. */
  readonly mistakes: readonly Finding[];
  /** False if the input was too large to replay under every mistake. */
  readonly complete: boolean;
  /** The spoiler. Show it only to those who ask. */
  readonly rightAnswer: bigint | null;
}

function* investigate<SolverModel>(
  replayer: Replayer<SolverModel>,
  part: Part,
  answer: bigint,
): Work<Diagnosis> {
  const right = yield* replayer.rightAnswer();
  const rightAnswer = typeof right === 'bigint' ? right : null;
  if (right === answer || right === 'undecided') {
    return {
      verdict: right === answer ? 'correct' : 'undecided',
      mistakes: [],
      complete: true,
      rightAnswer,
    };
  }

  const all = suspects(replayer.catalogue, part);
  const fitting: Suspect<SolverModel>[] = [];
  let complete = true;
  for (const [done, suspect] of all.entries()) {
    const fits = !isCovered(suspect, fitting) && replayer.gives(suspect.changes, answer);
    if (fits) fitting.push(suspect);
    complete &&= fits !== undefined;
    yield { task: 'replaying mistakes', done, total: all.length };
  }
  const mistakes = fitting.flatMap((suspect) => {
    // A rare variant may have no small example, but then the commonest one has.
    const example =
      replayer.example(suspect.changes) ?? replayer.example(suspect.mistakes[0].variants[0]);
    return findingsOf(suspect, example);
  });
  const verdict = right === 'none' ? 'no answer exists' : answer > right ? 'too high' : 'too low';
  return { verdict, mistakes, complete, rightAnswer };
}

/** Replays the input under known mistakes, singly and in pairs, and names those that give `answer`. */
export function explainAnswer(input: PuzzleInput, part: Part, answer: bigint): Work<Diagnosis> {
  return input.puzzle === 'octopus'
    ? investigate(octopusReplayer(input.grid, part), part, answer)
    : investigate(intcodeReplayer(input.program, part), part, answer);
}
