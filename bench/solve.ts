import { readFileSync } from 'node:fs';
import { Bench } from 'tinybench';
import { solve } from '../src/index.js';
import { agree, compare, race, raceProcesses } from './measure.js';
import { baseline } from './native.js';

const GRID = 'examples/octopus.txt';

export async function benchSolve(): Promise<void> {
  const native = baseline('octopus');
  const text = readFileSync(GRID, 'utf8');
  const { part1, part2 } = solve(text);
  const expected = native('solve', GRID, 1);
  agree([part1, part2], [expected.part1, expected.part2]);
  const warm = (): number => {
    const [{ result }] = new Bench({ time: 300 }).add('solve', () => solve(text)).runSync();
    return 'latency' in result ? result.latency.mean : NaN;
  };
  const [ours, theirs] = await race(9, warm, () => native('solve', GRID, 2000).ms);
  compare('solve(text), 10×10, with parsing', ours, 'baseline', theirs);

  await raceProcesses(41, {
    'stepscope solve, a grid': ['solve', GRID],
    'stepscope solve, a program': ['solve', 'examples/intcode.txt'],
    'stepscope solve --json, a grid': ['solve', GRID, '--json'],
  });
}
