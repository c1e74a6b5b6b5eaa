// Timings on a shared machine drift, so contenders take turns, and only their ratios mean much.
import { execFileSync } from 'node:child_process';

/** Does the work once, and gives the milliseconds that count. */
export type Contender = () => number | Promise<number>;

export async function timed(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export const median = (all: number[]): number =>
  all.toSorted((a, b) => a - b)[Math.floor(all.length / 2)];

/** Settings such as extra certificates slow every Node process down, which would flatter a ratio. */
const PLAIN_ENV = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !name.startsWith('NODE_')),
);

export function runNode(...args: string[]): string {
  return execFileSync(process.execPath, args, {
    env: PLAIN_ENV,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
}

/** Reports whole runs of the command line against an empty process. */
export async function raceProcesses(
  rounds: number,
  commands: Record<string, string[]>,
): Promise<void> {
  const all = [
    ['-e', '0'],
    ...Object.values(commands).map((args) => ['dist/cli/stepscope.js', ...args]),
  ];
  const [empty, ...whole] = await race(
    rounds,
    ...all.map((args) => () => timed(() => runNode(...args))),
  );
  Object.keys(commands).forEach((name, index) =>
    compareLength(name, whole[index], 'node -e 0', empty),
  );
}

/** Each contender's median time, over rounds in which all run once. */
export async function race(rounds: number, ...contenders: Contender[]): Promise<number[]> {
  const times = contenders.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, contender] of contenders.entries()) times[index].push(await contender());
  }
  return times.map(median);
}

export function duration(ms: number): string {
  const [value, unit] = ms < 1 ? [ms * 1000, 'µs'] : ms < 1000 ? [ms, 'ms'] : [ms / 1000, 's'];
  return `${value.toPrecision(3)} ${unit}`;
}

export function report(work: string, ...columns: string[]): void {
  console.log([work.padEnd(44), ...columns.map((column) => column.padEnd(24))].join('').trimEnd());
}

export function compare(work: string, ours: number, name: string, theirs: number): void {
  report(
    work,
    duration(ours),
    `${name} ${duration(theirs)}`,
    `${(theirs / ours).toFixed(2)}× as fast`,
  );
}

/** `compare`, for work that is expected to take longer. */
export function compareLength(work: string, ours: number, name: string, theirs: number): void {
  report(
    work,
    duration(ours),
    `${name} ${duration(theirs)}`,
    `${(ours / theirs).toFixed(2)}× as long`,
  );
}

/** A benchmark of a wrong result is worthless. */
export function agree(ours: unknown, theirs: unknown): void {
  if (String(ours) !== String(theirs)) throw new Error(`results differ: ${ours} and ${theirs}`);
}
