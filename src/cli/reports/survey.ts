import { grouped, plural } from '../../base/printable.js';
import { formatGrid, gridRows, type Grid, type Size } from '../../octopus/grid.js';
import { randomGrid } from '../../octopus/random.js';
import type { RecordName, Tally } from '../../octopus/survey.js';
import { printJson } from '../io/json.js';
import { indent, printLine } from '../io/output.js';

const BAR_LENGTH = 36;
const COMMON_PERIODS = 8;
const RECORDS: Readonly<Record<RecordName, string>> = {
  earliestSync: 'Earliest sync: step',
  latestSync: 'Latest sync: step',
  longestPeriod: 'Longest period:',
  latestCycleStart: 'Latest start of a cycle: step',
};

type Bin = readonly [label: string, count: number];

const byValue = (counts: Map<bigint, number>): [bigint, number][] =>
  [...counts].sort(([a], [b]) => (a < b ? -1 : 1));
const total = ({ sync, never, undecided }: Tally): number => sync + never + undecided;

function printHistogram(title: string, bins: readonly Bin[]): void {
  if (bins.length === 0) return;
  const tallest = Math.max(...bins.map(([, count]) => count));
  const labelWidth = Math.max(...bins.map(([label]) => label.length));
  printLine(`\n${title}`);
  for (const [label, count] of bins) {
    const bar = '\u2588'.repeat(Math.round((count / tallest) * BAR_LENGTH));
    printLine(
      `  ${label.padStart(labelWidth)} ${grouped(count).padStart(grouped(tallest).length + 1)} ${bar}`.trimEnd(),
    );
  }
}

/** Equal bins of a round width, up to where 99% of the grids have synced, and one for the rest. */
function syncBins({ syncSteps, sync }: Tally): Bin[] {
  const steps = byValue(syncSteps);
  let seen = 0;
  const last = Number(steps.find(([, count]) => (seen += count) >= sync * 0.99)?.[0] ?? 0);
  const scale = 10 ** Math.max(0, Math.floor(Math.log10(last / 15)));
  const width = ([1, 2, 5].find((digit) => digit * scale * 15 >= last) ?? 10) * scale;
  const whole = Math.ceil(last / width);
  const counts = new Array<number>(whole + 1).fill(0);
  for (const [step, count] of steps)
    counts[Math.min(whole, Math.floor((Number(step) - 1) / width))] += count;
  const bins = counts.map((count, at): Bin => {
    const range = width === 1 ? `${at + 1}` : `${at * width + 1}-${(at + 1) * width}`;
    return [at < whole ? range : 'later', count];
  });
  return counts[whole] > 0 ? bins : bins.slice(0, -1);
}

function periodBins({ periods, never }: Tally): Bin[] {
  const common = byValue(periods)
    .sort((a, b) => b[1] - a[1])
    .slice(0, COMMON_PERIODS);
  const rest = common.reduce((left, [, count]) => left - count, never);
  const bins = common.map(([period, count]): Bin => [String(period), count]);
  return rest > 0 ? [...bins, ['others', rest]] : bins;
}

export function printSurvey(
  tally: Tally,
  { width, height }: Size,
  seed: number,
  json: boolean,
): void {
  const { sync, never, undecided } = tally;
  const count = total(tally);
  const records = (Object.keys(RECORDS) as RecordName[]).flatMap(
    (name): [RecordName, bigint, Grid][] => {
      const holder = tally.records.get(name);
      return holder ? [[name, holder.value, randomGrid(width, height, seed, holder.index)]] : [];
    },
  );
  if (json) {
    const [syncSteps, periods] = [tally.syncSteps, tally.periods].map((counts): object =>
      Object.fromEntries(byValue(counts)),
    );
    const holders = Object.fromEntries(
      records.map(([name, value, grid]) => [name, { value, grid: gridRows(grid) }]),
    );
    return printJson({ count, sync, never, undecided, syncSteps, periods, records: holders, seed });
  }

  printLine(`${plural(count, 'random grid')} of ${width}x${height}, seed ${seed}`);
  for (const [fate, grids] of Object.entries({ sync, never, undecided })) {
    const share = ((100 * grids) / (count || 1)).toFixed(1).padStart(5);
    printLine(
      `  ${fate.padEnd(9)} ${grouped(grids).padStart(grouped(count).length + 1)}  ${share}%`,
    );
  }
  printHistogram('Step of the first sync', syncBins(tally));
  printHistogram('Period of those that never sync', periodBins(tally));
  for (const [name, value, grid] of records)
    printLine(`\n${RECORDS[name]} ${value}\n${indent(formatGrid(grid))}`);
}
