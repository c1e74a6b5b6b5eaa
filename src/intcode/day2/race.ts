// Searches with every try kept, and the result of every pair: what a picture of a search shows.
import type { Value } from '../../base/value.js';
import type { Work } from '../../base/work.js';
import type { SearchResult, StrategyName } from './result.js';
import { searchPairs, STRATEGIES, type SearchSettings } from './search.js';
import { answerOf, pairOf, PairRunner, PAIRS } from './tries.js';

/** Cell 0 for each pair, at 100 × noun + verb; undefined where the try gave none. */
export type Plane = readonly (Value | undefined)[];

export interface Lane {
  readonly strategy: StrategyName;
  /** One for each run, in order. A symbolic run has no pair. */
  readonly tries: readonly {
    readonly pair: number | undefined;
    readonly result: Value | undefined;
  }[];
  readonly result: SearchResult;
}

export function* mapPlane(program: readonly Value[], maxSteps?: number): Work<Plane> {
  const runner = new PairRunner(program, maxSteps);
  const results: (Value | undefined)[] = [];
  while (results.length < PAIRS) {
    results.push((yield* runner.attempt(pairOf(results.length))).result);
    yield { task: 'trying every pair', done: results.length, total: PAIRS };
  }
  return results;
}

export function* recordSearch(program: readonly Value[], settings: SearchSettings): Work<Lane> {
  const { strategy: asked = 'auto' } = settings;
  const strategy = asked === 'auto' ? 'symbolic' : asked;
  const tries: Lane['tries'][number][] =
    strategy === 'symbolic' ? [{ pair: undefined, result: undefined }] : [];
  const search = searchPairs(program, settings);
  let slice = search.next();
  for (; !slice.done; slice = search.next()) {
    const { tried, ...progress } = slice.value;
    if (tried) tries.push({ pair: answerOf(tried), result: tried.result });
    yield progress;
  }
  return { strategy, tries, result: slice.value };
}

export function* recordRace(
  program: readonly Value[],
  settings: Pick<SearchSettings, 'target' | 'maxSteps'>,
): Work<Lane[]> {
  const lanes: Lane[] = [];
  for (const strategy of STRATEGIES)
    lanes.push(yield* recordSearch(program, { ...settings, strategy }));
  return lanes;
}

/** The pairs that give the target. */
export function hitsOn(plane: Plane, target: Value): number[] {
  return plane.flatMap((result, pair) => (result === target ? [pair] : []));
}
