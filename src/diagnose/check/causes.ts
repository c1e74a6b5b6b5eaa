// Finds a small set of mistakes that, together, give a solver's results. It adds one mistake at a
// time: the one that explains the most of what is left, and contradicts nothing that was explained.
import type { Mistake, Part } from '../mistake.js';
import { suspectsIn, type Suspect } from '../suspects.js';

/** How a model's result compares with the solver's. `loose` is a failure whose details cannot be foreseen. */
export type Fit = 'exact' | 'loose' | 'no';

/** One result of the solver. */
export interface Observation<Model> {
  /** Only for a puzzle's answer. */
  readonly part?: Part;
  /** False if the solver printed nothing here, which says less than a number does. */
  readonly isAnswered: boolean;
  fit(changes: Partial<Model>): Fit;
  /** Whether these two models give different results here. */
  tellsApart(one: Partial<Model>, other: Partial<Model>): boolean;
}

export interface Explanation<Model, Seen> {
  /** The likeliest first, and then those that explain the same results. */
  readonly suspects: readonly Suspect<Model>[];
  /** The changes of all the other explanations. */
  readonly besides: Partial<Model>;
  readonly explained: readonly Seen[];
  /** Whether every match is a loose one. */
  readonly isLoose: boolean;
}

interface Gain<Model> {
  readonly suspect: Suspect<Model>;
  readonly fits: readonly Fit[];
  readonly score: number;
}

/** After this many results that no mistake gives, the rest are taken to be of the same kind. */
const MOST_MISSES = 4;
const SCORES: Readonly<Record<Fit, number>> = { exact: 3, loose: 1, no: 0 };

const merged = <Model>(suspects: readonly Suspect<Model>[]): Partial<Model> =>
  Object.assign({}, ...suspects.map(({ changes }) => changes));

/** What adding a suspect to the model explains; undefined if the results speak against it. */
function gainOf<Model>(
  suspect: Suspect<Model>,
  model: Partial<Model>,
  observations: readonly Observation<Model>[],
  before: readonly Fit[],
): Gain<Model> | undefined {
  const changes = { ...model, ...suspect.changes };
  const fits: Fit[] = [];
  for (const [at, observation] of observations.entries()) {
    fits.push(observation.fit(changes));
    if (fits[at] === 'no' && before[at] !== 'no') return undefined;
  }
  // Another mistake may spoil some of the results that this one changes, but not most of them in every part.
  const gained = observations.filter((_, at) => fits[at] !== 'no' && before[at] === 'no');
  const missed = observations.filter(
    (observation, at) =>
      fits[at] === 'no' && observation.isAnswered && observation.tellsApart(model, changes),
  );
  const countIn = (some: readonly Observation<Model>[], part: Part | undefined): number =>
    some.filter((observation) => observation.part === part).length;
  if (!gained.some(({ part }) => countIn(gained, part) > countIn(missed, part))) return undefined;
  // Gaps alone fit any mistake that keeps a solver from finishing.
  if (!observations.some(({ isAnswered }, at) => isAnswered && fits[at] !== 'no')) return undefined;
  const score = fits.reduce((sum, fit, at) => sum + (before[at] === 'no' ? SCORES[fit] : 0), 0);
  return { suspect, fits, score };
}

/** The suspects that explain the most, one for each mistake, with its other variants as `alike`. */
function bestOf<Model>(gains: readonly Gain<Model>[]): Suspect<Model>[] {
  const most = Math.max(...gains.map(({ score }) => score));
  const best = gains.filter(({ score }) => score === most);
  const isSingle = ({ suspect }: Gain<Model>): boolean => suspect.mistakes.length === 1;
  const simplest = best.some(isSingle) ? best.filter(isSingle) : best;
  const byMistake = new Map<string, Suspect<Model>>();
  for (const { suspect, fits } of simplest) {
    if (fits.join() !== simplest[0].fits.join()) continue;
    const key = suspect.mistakes.map(({ id }) => id).join();
    const first = byMistake.get(key);
    byMistake.set(
      key,
      first ? { ...first, alike: [...(first.alike ?? []), suspect.changes] } : suspect,
    );
  }
  return [...byMistake.values()];
}

/** A later mistake may explain all that an earlier one did. */
function withoutNeedless<Model>(
  chosen: readonly Suspect<Model>[][],
  observations: readonly Observation<Model>[],
): Suspect<Model>[][] {
  const countFor = (groups: readonly Suspect<Model>[][]): number => {
    const model = merged(groups.map(([first]) => first));
    return observations.filter((observation) => observation.fit(model) !== 'no').length;
  };
  let kept = [...chosen];
  for (const group of chosen) {
    const others = kept.filter((other) => other !== group);
    if (countFor(others) >= countFor(kept)) kept = others;
  }
  return kept;
}

/** The earlier observations are looked into first. */
export function explainByParts<Model, Seen extends Observation<Model>>(
  catalogue: readonly Mistake<Model>[],
  observations: readonly (Seen & Observation<Model>)[],
): Explanation<Model, Seen>[] {
  const suspects = suspectsIn(catalogue);
  const chosen: Suspect<Model>[][] = [];
  let model: Partial<Model> = {};
  let fits = observations.map((observation) => observation.fit(model));
  let misses = 0;
  for (const [at, target] of observations.entries()) {
    if (fits[at] !== 'no') continue;
    const gains = suspects
      .filter(({ mistakes }) => mistakes.length === 1 || target.isAnswered)
      .filter(({ changes }) => !Object.keys(changes).some((choice) => choice in model))
      .filter(({ changes }) => target.fit({ ...model, ...changes }) !== 'no')
      .flatMap((suspect) => gainOf(suspect, model, observations, fits) ?? []);
    if (gains.length > 0) {
      chosen.push(bestOf(gains));
      model = merged(chosen.map(([first]) => first));
      fits = observations.map((observation) => observation.fit(model));
    } else if (++misses === MOST_MISSES) {
      break;
    }
  }

  const kept = withoutNeedless(chosen, observations);
  const whole = merged(kept.map(([first]) => first));
  return kept.map((group) => {
    const besides = merged(kept.filter((other) => other !== group).map(([first]) => first));
    const explained = observations.filter(
      (observation) =>
        observation.fit({}) === 'no' &&
        observation.fit(whole) !== 'no' &&
        (observation.tellsApart(besides, whole) || observation.fit(group[0].changes) !== 'no'),
    );
    const isLoose = explained.every((observation) => observation.fit(whole) === 'loose');
    return { suspects: group, besides, explained, isLoose };
  });
}
