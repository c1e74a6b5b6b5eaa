import type { Value } from '../../base/value.js';
import type { Work } from '../../base/work.js';
import type { SearchResult, StrategyName } from '../../intcode/day2/result.js';
import { searchPairs, STRATEGIES } from '../../intcode/day2/search.js';
import { answerOf, pairOf, PairRunner, PAIRS } from '../../intcode/day2/tries.js';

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

export function* mapPlane(program: readonly Value[]): Work<Plane> {
  const runner = new PairRunner(program);
  const results: (Value | undefined)[] = [];
  while (results.length < PAIRS) {
    results.push((yield* runner.attempt(pairOf(results.length))).result);
    yield { task: 'trying every pair', done: results.length, total: PAIRS };
  }
  return results;
}

export function* recordRace(program: readonly Value[], target: Value): Work<Lane[]> {
  const lanes: Lane[] = [];
  for (const strategy of STRATEGIES) {
    const tries: Lane['tries'][number][] =
      strategy === 'symbolic' ? [{ pair: undefined, result: undefined }] : [];
    const search = searchPairs(program, { target, strategy });
    let slice = search.next();
    for (; !slice.done; slice = search.next()) {
      const { tried, ...progress } = slice.value;
      if (tried) tries.push({ pair: answerOf(tried), result: tried.result });
      yield progress;
    }
    lanes.push({ strategy, tries, result: slice.value });
  }
  return lanes;
}
