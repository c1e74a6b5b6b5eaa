import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { assemble, Machine, parseProgram, type MachineOptions } from '../src/intcode/index.js';
import { agree, compare, race, report, timed } from './measure.js';
import { baseline, scratchFile } from './native.js';

const HEAVY_PROGRAMS = {
  'sum-of-primes': [20_000_000],
  ackermann: [3, 11],
  factor: [16_000_304_001_443],
};

async function heavy(name: string, file: string, inputs: readonly number[]): Promise<void> {
  const native = baseline('intcode');
  const program = parseProgram(readFileSync(file));
  const expected = native(file, ...inputs).outputs;
  // A new machine each time, so profiling and compiling count in every round.
  const run = (): void => agree(new Machine(program).input(inputs).run().outputs, expected);
  const [ours, theirs] = await race(
    5,
    () => timed(run),
    () => native(file, ...inputs).ms,
  );
  compare(`${name} ${inputs.join()}`, ours, 'baseline', theirs);
}

async function shortRuns(file: string): Promise<void> {
  const program = parseProgram(readFileSync(file));
  const scan = (engine: MachineOptions['engine']) => () =>
    timed(() => {
      for (let at = 0; at < 2500; at++)
        new Machine(program, { engine }).input([at % 50, Math.floor(at / 50)]).run();
    });
  const [auto, interpreted] = await race(31, scan('auto'), scan('interpreter'));
  compare('day 19, 2,500 short machines', auto, 'interpreter', interpreted);
}

export async function benchIntcode(): Promise<void> {
  const fibonacci = assemble(readFileSync('examples/fibonacci.asm')).join();
  await heavy('examples/fibonacci.asm', scratchFile('fibonacci.txt', fibonacci), [37]);

  const corpus = process.env.STEPSCOPE_CORPUS;
  if (!corpus) return report('the public programs', 'skipped: set STEPSCOPE_CORPUS');
  for (const [name, inputs] of Object.entries(HEAVY_PROGRAMS)) {
    await heavy(name, join(corpus, 'intcode', `${name}.txt`), inputs);
  }
  await shortRuns(join(corpus, 'intcode', 'day19.txt'));
}
