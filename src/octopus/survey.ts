import type { Work } from '../base/work.js';
import type { Grid } from '../input/grid.js';
import type { Size } from './grid.js';
import type { Fate } from './outcomes.js';
import { randomGrid } from './random.js';
import type { Rules } from './rules.js';
import { GridSolver } from './solver.js';

/** The grids of a seed's series with `from` ≤ index < `to`. */
export interface Batch {
  readonly width: number;
  readonly height: number;
  readonly rules: Rules;
  readonly seed: number;
  readonly from: number;
  readonly to: number;
}

export type RecordName = keyof Survey['records'];

/** A record, and which grid of the series holds it. */
export interface Holder {
  readonly value: bigint;
  readonly index: number;
}

/** What a survey has found. It keeps counts and not grids, and can be posted between threads. */
export interface Tally {
  sync: number;
  never: number;
  undecided: number;
  readonly syncSteps: Map<bigint, number>;
  readonly periods: Map<bigint, number>;
  readonly records: Map<RecordName, Holder>;
}

/** The fates of some random grids. */
export interface Survey {
  readonly count: number;
  readonly sync: number;
  readonly never: number;
  readonly undecided: number;
  /** How many grids first sync at each step, and how many of the others have each period. Both ascend. */
  readonly syncSteps: ReadonlyMap<bigint, number>;
  readonly periods: ReadonlyMap<bigint, number>;
  /** The first grid that holds each record. */
  readonly records: Partial<
    Record<
      'earliestSync' | 'latestSync' | 'longestPeriod' | 'latestCycleStart',
      { readonly value: bigint; readonly grid: Grid }
    >
  >;
}

const RECORD_NAMES: readonly RecordName[] = [
  'earliestSync',
  'latestSync',
  'longestPeriod',
  'latestCycleStart',
];

export const gridsIn = ({ sync, never, undecided }: Tally): number => sync + never + undecided;

export function surveyOf(tally: Tally, { width, height }: Size, seed: number): Survey {
  const { sync, never, undecided } = tally;
  const [syncSteps, periods] = [tally.syncSteps, tally.periods].map(
    (counts) => new Map([...counts].sort(([a], [b]) => (a < b ? -1 : 1))),
  );
  const records: Survey['records'] = {};
  for (const name of RECORD_NAMES) {
    const holder = tally.records.get(name);
    if (holder)
      records[name] = { value: holder.value, grid: randomGrid(width, height, seed, holder.index) };
  }
  return { count: gridsIn(tally), sync, never, undecided, syncSteps, periods, records };
}

export function emptyTally(): Tally {
  const maps = { syncSteps: new Map(), periods: new Map(), records: new Map() };
  return { sync: 0, never: 0, undecided: 0, ...maps };
}

function addTo(counts: Map<bigint, number>, value: bigint, count: number): void {
  counts.set(value, (counts.get(value) ?? 0) + count);
}

/** A tie goes to the earlier grid, so the order in which batches end does not matter. */
function challenge({ records }: Tally, name: RecordName, rival: Holder): void {
  const holder = records.get(name);
  const lead = holder ? (rival.value - holder.value) * (name === 'earliestSync' ? -1n : 1n) : 1n;
  if (lead > 0n || (holder && lead === 0n && rival.index < holder.index)) records.set(name, rival);
}

function count(tally: Tally, fate: Fate, index: number): void {
  tally[fate.fate]++;
  if (fate.fate === 'sync') {
    addTo(tally.syncSteps, fate.step, 1);
    challenge(tally, 'earliestSync', { value: fate.step, index });
    challenge(tally, 'latestSync', { value: fate.step, index });
  } else if (fate.fate === 'never') {
    addTo(tally.periods, fate.period, 1);
    challenge(tally, 'longestPeriod', { value: fate.period, index });
    challenge(tally, 'latestCycleStart', { value: fate.cycleStart, index });
  }
}

export function merge(total: Tally, part: Tally): void {
  total.sync += part.sync;
  total.never += part.never;
  total.undecided += part.undecided;
  for (const [step, times] of part.syncSteps) addTo(total.syncSteps, step, times);
  for (const [period, times] of part.periods) addTo(total.periods, period, times);
  for (const [name, holder] of part.records) challenge(total, name, holder);
}

export function* surveyBatch({ width, height, rules, seed, from, to }: Batch): Work<Tally> {
  const tally = emptyTally();
  const solver = new GridSolver({ width, height }, rules);
  for (let index = from; index < to; index++) {
    const { fate } = yield* solver.decide(randomGrid(width, height, seed, index));
    count(tally, fate, index);
  }
  return tally;
}

/** Cuts a survey into batches: each is worth sending to a thread, and Ctrl-C loses little work. */
export function planBatches(
  size: Size,
  rules: Rules,
  seed: number,
  count: number,
): { length: number; batches: Iterable<Batch> } {
  const step = new GridSolver(size, rules).gridsInBatch;
  function* batches(): Generator<Batch, void, void> {
    for (let from = 0; from < count; from += step)
      yield { ...size, rules, seed, from, to: Math.min(count, from + step) };
  }
  return { length: Math.ceil(count / step), batches: batches() };
}
