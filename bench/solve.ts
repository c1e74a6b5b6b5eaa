import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { Bench } from 'tinybench';
import { solve } from '../src/index.js';
import { agree, compare, duration, race, report, timed } from './measure.js';
import { baseline } from './native.js';

const GRID = 'examples/octopus.txt';

export async function benchSolve(): Promise<void> {
  const native = baseline('octopus');
  const text = readFileSync(GRID, 'utf8');
  const [{ part1, part2 }, expected] = [solve(text), native('solve', GRID, 1)];
  agree([part1, part2], [expected.part1, expected.part2]);
  const warm = (): number => {
    const [{ result }] = new Bench({ time: 300 }).add('solve', () => solve(text)).runSync();
    return 'latency' in result ? result.latency.mean : NaN;
  };
  const [ours, theirs] = await race(9, warm, () => native('solve', GRID, 2000).ms);
  compare('solve(text), 10×10, with parsing', ours, 'baseline', theirs);

  // Settings such as extra certificates slow every Node process down, which would flatter the ratio.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !name.startsWith('NODE_')),
  );
  const node =
    (...args: string[]) =>
    () =>
      timed(() => execFileSync(process.execPath, args, { env }));
  const files = [GRID, 'examples/intcode.txt'];
  const [empty, ...whole] = await race(
    41,
    node('-e', '0'),
    ...files.map((file) => node('dist/cli/stepscope.js', 'solve', file)),
  );
  whole.forEach((ms, index) => {
    report(
      `stepscope solve ${files[index]}`,
      duration(ms),
      `node -e 0 ${duration(empty)}`,
      `${(ms / empty).toFixed(2)}× as long`,
    );
  });
}
