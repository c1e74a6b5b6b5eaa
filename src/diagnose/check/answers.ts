// Picks a solver's answers out of all that it prints, over all of its runs at once.
//
// Its wording narrows the choice first. Only among what is left does being right count, and then for
// one place in every run, so a right number that turns up in its chatter earns nothing.
import type { Part } from '../mistake.js';
import { numbersPrinted, type PrintedNumber } from './numbers.js';

export interface Printout {
  readonly output: string;
  /** The right answers, for parts 1 and 2. */
  readonly right: readonly bigint[];
}

/** One place in the output, and what stood there in each run. */
interface Place {
  readonly sample: PrintedNumber;
  readonly values: (bigint | undefined)[];
}

const CLAIM = /\b(answer|result|solution)\b/;
/** A claim this close to a right answer is about that part. */
const NEAR_CLAIM = 100n;
const WORDS: Readonly<Record<Part, RegExp>> = {
  1: /flash|total|count|sum|value|output/,
  2: /step|sync|simul|all|round|iter|turn|tick|gen|cycle/,
};

function placesIn(runs: readonly Printout[]): Place[] {
  const places = new Map<string, Place>();
  runs.forEach(({ output }, run) => {
    for (const number of numbersPrinted(output)) {
      const place = places.get(number.place) ?? {
        sample: number,
        values: runs.map(() => undefined),
      };
      places.set(number.place, place);
      place.values[run] = number.value;
    }
  });
  // A line that is printed once is both the first and the last of its kind.
  const distinct = [...places.values()].map(
    (place) => [`${place.sample.beside} ${place.sample.line} ${place.values}`, place] as const,
  );
  return [...new Map(distinct).values()];
}

/** Those that pass the test, unless none does. */
function prefer<Item>(items: readonly Item[], test: (item: Item) => boolean): readonly Item[] {
  return items.some(test) ? items.filter(test) : items;
}

const isBare = ({ sample }: Place): boolean => sample.beside.trim() === '#';
const varies = ({ values }: Place): boolean =>
  new Set(values.filter((value) => value !== undefined)).size > 1;

function candidatesFor(
  part: Part,
  places: readonly Place[],
  claimsNeeded: number,
): readonly Place[] {
  const open = prefer(
    places.filter(({ sample }) => (sample.part ?? part) === part),
    ({ sample }) => sample.part === part,
  );
  const said = prefer(open, ({ sample }) => !sample.isChatter);
  const claims = said.filter((place) => CLAIM.test(place.sample.line) && varies(place));
  // A number that never changes is from the example or a heading, if another one does.
  return prefer(claims.length >= claimsNeeded ? claims : said, varies);
}

const isEverNamed = (part: Part, places: readonly Place[]): boolean =>
  places.some(({ sample }) => sample.part === part);

/** The place for each part; undefined where there is no telling. */
function choosePlaces(
  places: readonly Place[],
  runs: readonly Printout[],
  parts: readonly Part[],
): (Place | undefined)[] {
  const hits = ({ values }: Place, part: Part): number =>
    values.filter((value, run) => value === runs[run].right[part - 1]).length;
  const isMostlyRight = (place: Place, part: Part): boolean =>
    2 * hits(place, part) >= place.values.filter((value) => value !== undefined).length;
  const labelled = places.filter(({ sample }) => sample.part !== undefined);
  const chosen = parts.map((part) =>
    // A label that was copied may name the wrong part.
    [...candidatesFor(part, places, parts.length), ...(isEverNamed(part, places) ? [] : labelled)]
      .filter((place) => isMostlyRight(place, part))
      .sort((a, b) => hits(b, part) - hits(a, part))
      .at(0),
  );
  parts.forEach((part, index) => {
    const other = part === 1 ? 2 : 1;
    const free = places.filter(
      (place) =>
        !chosen.includes(place) && (place.sample.part === part || !isMostlyRight(place, other)),
    );
    const candidates = prefer(
      candidatesFor(part, free, chosen.filter((place) => !place).length),
      ({ values }) => part === 2 || !values.includes(undefined),
    );
    const worded = prefer(
      prefer(candidates, ({ sample }) => WORDS[part].test(sample.beside)),
      ({ sample }) => !WORDS[other].test(sample.beside),
    );
    if (worded.length > 2 && worded.every(isBare)) {
      // After a column of bare numbers, the answers come last.
      chosen[index] ??= worded.at(index - parts.length);
    } else if (worded.length <= 2 || worded[0].sample.part === part) {
      // Part 1 comes first, and in a labelled sentence so does the answer.
      chosen[index] ??=
        part === 1 || worded[0]?.sample.part === part ? worded.at(0) : worded.at(-1);
    }
  });
  return chosen;
}

/** A right number on the way does not count if the solver goes on to give a wrong one as its answer. */
function lastWord(chosen: Place, others: readonly Place[]): Place {
  const { part, beside, row } = chosen.sample;
  if (part !== undefined || CLAIM.test(beside)) return chosen;
  const missesBy = ({ values }: Place, most: bigint): boolean =>
    values.every((value, run) => {
      const right = chosen.values[run];
      return (
        value === undefined ||
        right === undefined ||
        (value !== right && (value - right) ** 2n <= most ** 2n)
      );
    });
  const rival = others.findLast(
    (place) =>
      place.sample.row > row &&
      !place.sample.isChatter &&
      place.sample.part === undefined &&
      varies(place) &&
      (CLAIM.test(place.sample.beside)
        ? missesBy(place, NEAR_CLAIM)
        : isBare(place) && missesBy(place, 1n)),
  );
  return rival ?? chosen;
}

/** For each run, the answers for `parts`; undefined where it gave none. */
export function readAnswers(
  runs: readonly Printout[],
  parts: readonly Part[],
): (bigint | undefined)[][] {
  const places = placesIn(runs);
  const first = choosePlaces(places, runs, parts);
  const others = places.filter((place) => !first.includes(place));
  const chosen = first.map((place) => place && lastWord(place, others));
  return runs.map(({ right }, run) => {
    const answers = chosen.map((place, index) => {
      // A run may word an answer otherwise, as one that stops before its other answer does.
      const labelled = places.filter(
        ({ sample, values }) => sample.part === parts[index] && values[run] !== undefined,
      );
      return place?.values[run] ?? (labelled.length === 1 ? labelled[0].values[run] : undefined);
    });
    // Bare numbers do not show that an early sync came first, or that it is part 2 that is missing.
    const areBare = chosen.every((place) => place && isBare(place));
    const mayBeFirst = answers[0] === undefined || (answers[0] === right[1] && right[1] <= 100n);
    return areBare && mayBeFirst && answers[1] === right[0] ? answers.reverse() : answers;
  });
}
