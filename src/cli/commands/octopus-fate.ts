import type { Grid } from '../../input/grid.js';
import { localPeriods } from '../../octopus/cycle/local-periods.js';
import type { RhythmMap } from '../../octopus/cycle/pattern.js';
import type { Fate } from '../../octopus/outcomes.js';
import { decideOne, findRhythms } from '../../octopus/solver.js';
import { describeRules, isPuzzleRules } from '../../octopus/variants.js';
import { describeFate } from '../../octopus/wording.js';
import { EXIT, type Status } from '../exit.js';
import { readGrid, withFile, type ReadOptions } from '../files/read.js';
import { rulesFor, type RuleOptions } from '../grid-rules.js';
import { printJson } from '../terminal/json.js';
import { note, print, printLine } from '../terminal/output.js';
import { appendPng, formatOf } from '../files/picture-file.js';
import { writeWholeFile } from '../files/whole-file.js';
import { RAISE_THE_LIMIT } from '../reports/advice.js';
import { formatPeriods, periodsJson } from '../reports/periods.js';
import { driveWithThreads } from '../threads/pool.js';

interface Options extends RuleOptions, ReadOptions {
  readonly maxSteps?: number;
  readonly threads?: number;
  readonly periods?: boolean;
  readonly output?: string;
  readonly json?: boolean;
}

/** After a sync, all cells have the one rhythm. */
function inStep({ width, height, energy }: Grid): RhythmMap {
  const rhythms = [{ beats: Uint8Array.of(1, 0, 0, 0, 0, 0, 0, 0, 0, 0), cells: energy.length }];
  return { width, height, rhythms, rhythmOfCell: new Uint32Array(energy.length) };
}

async function report(
  file: string,
  grid: Grid,
  options: Options,
  append?: (bytes: Uint8Array) => void,
): Promise<Fate> {
  const { maxSteps, threads, json } = options;
  const rules = rulesFor(grid, options);
  const wantsMap = options.periods || append !== undefined;
  const decision = await driveWithThreads(grid, threads, (pool) =>
    (wantsMap ? findRhythms : decideOne)(grid, { maxSteps, rules, pool }),
  );
  const { fate } = decision;
  const map = !wantsMap ? undefined : fate.fate === 'sync' ? inStep(grid) : decision.map;
  const periods = map && localPeriods(map);
  if (json) printJson({ file, ...fate, periods: periods && periodsJson(periods, grid.width) });
  else {
    const subject = isPuzzleRules(rules) ? 'The grid' : `The grid (${describeRules(rules)})`;
    printLine(`${subject} ${fate.fate === 'undecided' ? 'is ' : ''}${describeFate(fate)}.`);
    if (periods) print(formatPeriods(periods, grid.width));
  }
  if (append && map && periods) {
    const { drawPeriodMap } = await import('../../render/period-map.js');
    await appendPng(append, drawPeriodMap(map, periods, rules));
  }
  return fate;
}

export function run(named: string | undefined, options: Options): Promise<Status> {
  return withFile(named, options, async (file) => {
    const { output } = options;
    if (output !== undefined) formatOf(output, ['.png'], [file]);
    const grid = await readGrid(file, options);
    const fate = await (output === undefined
      ? report(file, grid, options)
      : writeWholeFile(output, (append) => report(file, grid, options, append)));
    if (fate.fate !== 'undecided') return EXIT.ok;
    note(output === undefined ? RAISE_THE_LIMIT : `there is no map to write; ${RAISE_THE_LIMIT}`);
    return EXIT.undecided;
  });
}
