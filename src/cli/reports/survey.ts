import { grouped, plural } from '../../base/printable.js';
import { formatGrid, gridRows, type Size } from '../../octopus/grid.js';
import type { Rules } from '../../octopus/rules.js';
import type { RecordName, Survey } from '../../octopus/survey.js';
import { describeRules, isPuzzleRules } from '../../octopus/variants.js';
import { printJson } from '../terminal/json.js';
import { indent, printLine } from '../terminal/output.js';

const LONGEST_BAR = 36;
/** The most that stands before a bar on its line. */
const FIGURES_WIDTH = 48;
const COMMON_PERIODS = 8;
const RECORDS: Readonly<Record<RecordName, string>> = {
  earliestSync: 'Earliest sync: step',
  latestSync: 'Latest sync: step',
  longestPeriod: 'Longest period:',
  latestCycleStart: 'Latest start of a cycle: step',
};

type Bin = readonly [label: string, count: number];

/** Prints the result for one size. */
type Report = (survey: Survey, size: Size) => void;

function bar(share: number): string {
  const room = Math.max(0, (process.stdout.columns || Infinity) - FIGURES_WIDTH);
  return '\u2588'.repeat(Math.round(share * Math.min(LONGEST_BAR, room)));
}

const percent = (part: number, whole: number): string =>
  `${((100 * part) / (whole || 1)).toFixed(1).padStart(5)}%`;
const underRules = (rules: Rules): string =>
  isPuzzleRules(rules) ? '' : `, ${describeRules(rules)}`;

function printHistogram(title: string, bins: readonly Bin[]): void {
  if (bins.length === 0) return;
  const tallest = Math.max(...bins.map(([, count]) => count));
  const labelWidth = Math.max(...bins.map(([label]) => label.length));
  printLine(`\n${title}`);
  for (const [label, count] of bins) {
    printLine(
      `  ${label.padStart(labelWidth)} ${grouped(count).padStart(grouped(tallest).length + 1)} ${bar(count / tallest)}`.trimEnd(),
    );
  }
}

/** Equal bins of a round width, up to where 99% of the grids have synced, and one for the rest. */
function syncBins({ syncSteps, sync }: Survey): Bin[] {
  const steps = [...syncSteps];
  let seen = 0;
  let last = 0;
  for (const [step, count] of steps) {
    last = Number(step);
    seen += count;
    if (seen >= sync * 0.99) break;
  }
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

function periodBins({ periods, never }: Survey): Bin[] {
  const common = [...periods].sort((a, b) => b[1] - a[1]).slice(0, COMMON_PERIODS);
  const rest = common.reduce((left, [, count]) => left - count, never);
  const bins = common.map(([period, count]): Bin => [String(period), count]);
  return rest > 0 ? [...bins, ['others', rest]] : bins;
}

export const jsonReport =
  (seed: number, rules: Rules): Report =>
  (survey, { width, height }) => {
    const records = Object.entries(survey.records).map(([name, { value, grid }]) => [
      name,
      { value, grid: gridRows(grid) },
    ]);
    printJson({
      ...survey,
      syncSteps: Object.fromEntries(survey.syncSteps),
      periods: Object.fromEntries(survey.periods),
      records: Object.fromEntries(records),
      seed,
      width,
      height,
      ...rules,
    });
  };

export const sizeReport =
  (seed: number, rules: Rules): Report =>
  (survey, { width, height }) => {
    const { count, sync, never, undecided } = survey;
    printLine(
      `${plural(count, 'random grid')} of ${width}x${height}${underRules(rules)}, seed ${seed}`,
    );
    for (const [fate, grids] of Object.entries({ sync, never, undecided }))
      printLine(
        `  ${fate.padEnd(9)} ${grouped(grids).padStart(grouped(count).length + 1)}  ${percent(grids, count)}`,
      );
    printHistogram('Step of the first sync', syncBins(survey));
    printHistogram('Period of those that never sync', periodBins(survey));
    for (const [name, { value, grid }] of Object.entries(survey.records))
      printLine(`\n${RECORDS[name as RecordName]} ${value}\n${indent(formatGrid(grid))}`);
  };

/** A line for each size as it is done, which together chart the share that syncs. */
export function sweepReport(seed: number, rules: Rules, count: number): Report {
  const width = Math.max('undecided'.length, grouped(count).length);
  const line = (columns: readonly string[], chart: string): void =>
    printLine(`${columns.map((column) => column.padStart(width)).join(' ')}  ${chart}`.trimEnd());
  printLine(`${plural(count, 'random grid')} of each size${underRules(rules)}, seed ${seed}\n`);
  line(['size', 'sync', 'never', 'undecided'], 'share that syncs');
  return ({ count: done, sync, never, undecided }, size) => {
    if (done === 0) return;
    line(
      [`${size.width}x${size.height}`, ...[sync, never, undecided].map(grouped)],
      `${percent(sync, done)} ${done < count ? `of only ${grouped(done)}` : bar(sync / done)}`,
    );
  };
}
