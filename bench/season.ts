// The Intcode work of the whole 2019 season: the same calls on our machine, on the one that a user
// would write, and on a native one.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { agree, duration, median, report, runNode } from './measure.js';
import { baseline, scratchFile } from './native.js';
import { DAYS, readCells, record } from './season/scripts.js';

/** The first is the cold one. V8 takes about twenty to settle, and the best is the warm one. */
const REPLAYS = 30;
const ROUNDS = 7;

interface Replayed {
  readonly outputs: string;
  readonly importMs: number;
  readonly coldMs: number;
  readonly ms: number;
}

type Times = Record<
  'ours' | 'everyday' | 'native' | 'oursCold' | 'everydayCold' | 'oursImport',
  number
>;

function timesOf(
  ours: Omit<Replayed, 'outputs'>,
  everyday: Pick<Replayed, 'ms' | 'coldMs'>,
  native: number,
): Times {
  return {
    ours: ours.ms,
    everyday: everyday.ms,
    native,
    oursCold: ours.coldMs,
    everydayCold: everyday.coldMs,
    oursImport: ours.importMs,
  };
}

function measureDay(day: number, program: string, native: ReturnType<typeof baseline>): Times {
  const { script } = record(day, readCells(readFileSync(program, 'utf8')));
  const scriptFile = scratchFile('script.txt', script.join(' '));
  const replay = (contender: string): Replayed =>
    JSON.parse(runNode('bench/season/replay.js', contender, program, scriptFile, `${REPLAYS}`));
  const rounds = Array.from({ length: ROUNDS }, (): Times => {
    const ours = replay('stepscope');
    const everyday = replay('everyday');
    const theirs = native(program, scriptFile);
    for (const { outputs } of [ours, everyday]) agree(outputs, theirs.outputs);
    return timesOf(ours, everyday, theirs.ms);
  });
  return combine(rounds, median);
}

/** `search` and `runMany`, which do a day's runs without a `Machine` for each. */
function measureJob(
  job: string,
  day: number,
  program: string,
  native: ReturnType<typeof baseline>,
): Times {
  const { script, answer } = record(day, readCells(readFileSync(program, 'utf8')));
  const scriptFile = scratchFile('script.txt', script.join(' '));
  const run = (contender: string): Pick<Replayed, 'ms' | 'coldMs'> => {
    const done = JSON.parse(
      runNode('bench/season/many-runs.js', contender, job, program, `${REPLAYS}`),
    );
    agree(done.answer, answer);
    return done;
  };
  const rounds = Array.from({ length: ROUNDS }, () => {
    const ours = run('stepscope');
    const everyday = run('everyday');
    return timesOf({ ...ours, importMs: 0 }, everyday, native(program, scriptFile).ms);
  });
  return combine(rounds, median);
}

function combine(all: readonly Times[], by: (times: number[]) => number): Times {
  const names = Object.keys(all[0]) as (keyof Times)[];
  return Object.fromEntries(
    names.map((name) => [name, by(all.map((times) => times[name]))]),
  ) as Times;
}

function show(name: string, { ours, everyday, native, oursCold, everydayCold }: Times): void {
  report(
    `${name.padEnd(8)} ${duration(ours)}, cold ${duration(oursCold)}`,
    `${(native / ours).toFixed(2)}× season.c's speed`,
    `${(everyday / ours).toFixed(2)}× everyday's speed`,
    `cold: ${(everydayCold / oursCold).toFixed(2)}×`,
  );
}

export function benchSeason(): void {
  const corpus = process.env.STEPSCOPE_CORPUS;
  if (!corpus) return report('the season', 'skipped: set STEPSCOPE_CORPUS');
  const native = baseline('season');
  const programOf = (day: number): string =>
    join(
      corpus,
      'intcode',
      day === 2 ? 'day02-5121.txt' : `day${String(day).padStart(2, '0')}.txt`,
    );
  show('search', measureJob('search', 2, programOf(2), native));
  show('runMany', measureJob('scan', 19, programOf(19), native));
  const days = DAYS.map((day) => {
    const times = measureDay(day, programOf(day), native);
    show(`day ${day}`, times);
    return times;
  });
  const total = combine(days, (times) => times.reduce((a, b) => a + b));
  show('all', total);
  report('importing the library, for each day', duration(total.oursImport / days.length));
}
