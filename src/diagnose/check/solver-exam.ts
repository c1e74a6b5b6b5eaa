import { finish } from '../../base/work.js';
import { readPuzzle, type Puzzle } from '../../input/read.js';
import { examplesFor } from '../examples.js';
import type { Finding, Mistake, Part } from '../mistake.js';
import { withReplayers } from '../choose-replayers.js';
import type { Replayer } from '../replayer.js';
import { findingsOf, findSuspects, mistakesOfPart, type Suspect } from '../suspects.js';
import { verdictOf } from '../why.js';
import { describeJudgement } from '../wording.js';
import { readAnswers } from './answers.js';
import { constantIn, type Complaint, type Exam, type Judgement } from './judge.js';
import { puzzleCases } from './puzzles.js';

interface Result {
  readonly test: number;
  readonly part: Part;
  /** Null if the solver printed none. */
  readonly answer: bigint | null;
  readonly right: bigint;
}

/** Findings by the part that they are about. */
type Explanation = Record<Part, Finding[]>;

function explain<Model>(
  replayers: readonly Replayer<Model>[],
  results: readonly Result[],
  wrongParts: readonly Part[],
): Explanation {
  const [{ catalogue, samples }] = replayers;
  const explaining = (
    mistakes: readonly Mistake<Model>[],
    some: readonly Result[],
  ): readonly Suspect<Model>[] =>
    finish(
      findSuspects(mistakes, ({ changes }) =>
        some.every(
          ({ test, part, answer, right }) =>
            replayers[test].answerOf(changes, part, (answer ?? right) + 1n) === answer,
        ),
      ),
    ).fitting;
  const together = explaining(catalogue, results);
  const findingsFor = (part: Part): Finding[] => {
    if (!wrongParts.includes(part)) return [];
    // Failing that, a mistake that can touch only this part need explain only this part.
    const suspects =
      together.length > 0
        ? together
        : explaining(
            catalogue.filter((mistake) => mistake.part === part),
            results.filter((result) => result.part === part),
          );
    const relevant = suspects.map((suspect) => ({
      ...suspect,
      mistakes: mistakesOfPart(suspect.mistakes, part),
    }));
    const examples = examplesFor(relevant, samples(relevant, part));
    return relevant.flatMap((suspect, index) => findingsOf(suspect, examples[index]));
  };
  return { 1: findingsFor(1), 2: findingsFor(2) };
}

/** A crash loses answers too, so a gap counts only in a solver that is mostly right, and never wrong. */
function evidenceIn(results: readonly Result[]): readonly Result[] {
  const given = results.filter(({ answer }) => answer !== null);
  const gapsCount =
    4 * given.length >= 3 * results.length && given.every(({ answer, right }) => answer === right);
  return gapsCount ? results : given;
}

export function solverExam(
  puzzle: Puzzle,
  seed: number,
  parts: readonly Part[],
  reveal: boolean,
): Exam {
  const tests = puzzleCases(puzzle, seed).map(({ name, text }) => ({ name, file: text }));
  return withReplayers(
    tests.map(({ file }) => readPuzzle(file, puzzle)),
    (replayers) => {
      const rights = replayers.map((replayer) =>
        ([1, 2] as const).map((part) => finish(replayer.rightAnswer(part)) as bigint),
      );

      function judge(outputs: readonly string[]): Judgement {
        const answers = readAnswers(
          outputs.map((output, test) => ({ output, right: rights[test] })),
          parts,
        );
        const all = answers.flatMap((list, test) =>
          list.map((answer, index): Result => ({
            test,
            part: parts[index],
            answer: answer ?? null,
            right: rights[test][parts[index] - 1],
          })),
        );
        const results = evidenceIn(all);
        const wrong = results.filter(({ answer, right }) => answer !== right);
        const found: Explanation =
          wrong.length > 0
            ? explain(
                replayers,
                results,
                wrong.map(({ part }) => part),
              )
            : { 1: [], 2: [] };
        const complaints = answers.map((list, test) =>
          list.flatMap((answer, index): Complaint[] => {
            const part = parts[index];
            const right = rights[test][part - 1];
            if (answer === undefined)
              return [
                {
                  kind: 'no answer',
                  part,
                  message: `part ${part}: found no answer in the output`,
                  mistakes: found[part],
                },
              ];
            if (answer === right) return [];
            const spoiler = reveal ? ` The right answer is ${right}.` : '';
            const message = `part ${part}: ${describeJudgement(verdictOf(answer, right), part, answer)}${spoiler}`;
            return [{ kind: 'wrong', part, message, mistakes: found[part] }];
          }),
        );
        const mistakes = [
          ...found[1],
          ...found[2].filter(({ id }) => !found[1].some((other) => other.id === id)),
        ];
        const isExplained = mistakes.some(({ id }) => id !== 'example-input');
        return { complaints, mistakes, constant: isExplained ? undefined : constantIn(answers) };
      }
      return { tests, judge };
    },
  );
}
