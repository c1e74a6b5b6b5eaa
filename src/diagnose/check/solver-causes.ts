// Which known mistakes give the answers of a solver of either puzzle.
import { examplesFor } from '../examples.js';
import type { Finding, Part } from '../mistake.js';
import type { Replayer } from '../replayer.js';
import { findingsOf } from '../suspects.js';
import { explainByParts, type Observation } from './causes.js';

export interface Answer {
  /** The index of its case. */
  readonly test: number;
  readonly part: Part;
  /** Null if the solver printed none. */
  readonly given: bigint | null;
  readonly right: bigint;
}

export interface SolverCause {
  readonly findings: readonly Finding[];
  readonly part: Part;
  readonly answers: readonly Answer[];
}

function observationOf<Model>(
  answer: Answer,
  replayer: Replayer<Model>,
): Observation<Model> & { readonly answer: Answer } {
  const { part, given } = answer;
  const exactly = (changes: Partial<Model>): bigint | null | undefined =>
    replayer.answerOf(changes, part);
  return {
    answer,
    part,
    isAnswered: given !== null,
    fit(changes) {
      const foreseen =
        given === null ? exactly(changes) : replayer.answerOf(changes, part, given + 1n);
      return foreseen === given ? 'exact' : 'no';
    },
    tellsApart: (one, other) => exactly(one) !== exactly(other),
  };
}

export function causesOf<Model>(
  replayers: readonly Replayer<Model>[],
  answers: readonly Answer[],
): SolverCause[] {
  const [{ catalogue, samples }] = replayers;
  // A number says more than a gap, so the numbers are looked into first.
  const observations = answers
    .toSorted((a, b) => Number(a.given === null) - Number(b.given === null))
    .map((answer) => observationOf(answer, replayers[answer.test]));
  const explanations = explainByParts(catalogue, observations);
  const hasOtherGaps = observations.some(
    (observation) =>
      !observation.isAnswered &&
      !explanations.some(({ explained }) => explained.includes(observation)),
  );
  return explanations.map(({ suspects, besides, explained }) => {
    // A gap may have the same unknown cause as the others.
    const isWeak = hasOtherGaps && explained.every(({ isAnswered }) => !isAnswered);
    const { part } = explained[0].answer;
    // The example has to say what this solver prints, with its other mistakes too.
    const whole = suspects.map((suspect) => ({
      ...suspect,
      changes: { ...besides, ...suspect.changes },
      alike: suspect.alike?.map((changes) => ({ ...besides, ...changes })) ?? [],
    }));
    const examples = examplesFor(whole, samples(suspects, part));
    return {
      findings: suspects.flatMap((suspect, at) => findingsOf(suspect, examples[at], isWeak)),
      part,
      answers: explained.map(({ answer }) => answer).sort((a, b) => a.test - b.test),
    };
  });
}
