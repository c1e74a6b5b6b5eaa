import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { assemble } from '../src/intcode/index.js';
import { runAlone } from './engines.js';
import { agree, compare, race, raceProcesses, report } from './measure.js';
import { baseline, scratchFile } from './native.js';

const HEAVY_PROGRAMS = {
  'sum-of-primes': [20_000_000],
  ackermann: [3, 11],
  factor: [16_000_304_001_443],
};

async function heavy(name: string, file: string, inputs: readonly number[]): Promise<void> {
  const native = baseline('intcode');
  const expected = native(file, ...inputs).outputs;
  const run = (): number => {
    const { ms, outputs } = runAlone(file, inputs, 'auto');
    agree(outputs, expected);
    return ms;
  };
  const [ours, theirs] = await race(5, run, () => native(file, ...inputs).ms);
  compare(`${name} ${inputs.join()}`, ours, 'baseline', theirs);
}

export async function benchIntcode(): Promise<void> {
  const fibonacci = assemble(readFileSync('examples/fibonacci.asm')).join();
  await heavy('examples/fibonacci.asm', scratchFile('fibonacci.txt', fibonacci), [37]);

  const corpus = process.env.STEPSCOPE_CORPUS;
  if (!corpus) return report('the public programs', 'skipped: set STEPSCOPE_CORPUS');
  for (const [name, inputs] of Object.entries(HEAVY_PROGRAMS)) {
    await heavy(name, join(corpus, 'intcode', `${name}.txt`), inputs);
  }
  const assembler = join(corpus, 'intcode', 'xzintbit-as');
  await raceProcesses(21, {
    'intcode run xzintbit-as.txt': [
      'intcode',
      'run',
      `${assembler}.txt`,
      '--input-file',
      `${assembler}.in`,
    ],
    'intcode run many-short-loops.txt': ['intcode', 'run', 'bench/season/many-short-loops.txt'],
  });
}
