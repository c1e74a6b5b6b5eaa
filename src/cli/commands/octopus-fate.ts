import { findFate } from '../../octopus/solver.js';
import { describeFate } from '../../octopus/wording.js';
import { EXIT, type Status } from '../exit.js';
import { readInput, withFile } from '../io/files.js';
import { printJson } from '../io/json.js';
import { note, printLine } from '../io/output.js';
import { RAISE_THE_LIMIT } from '../reports/advice.js';
import { driveWithThreads } from '../threads/pool.js';

interface Options {
  readonly maxSteps?: number;
  readonly threads?: number;
  readonly json?: boolean;
}

export function run(named: string | undefined, options: Options): Promise<Status> {
  return withFile(named, options, async (file) => {
    const { grid } = await readInput(file, 'octopus');
    const { maxSteps, threads } = options;
    const fate = await driveWithThreads(grid, threads, (pool) =>
      findFate(grid, { maxSteps, pool }),
    );
    if (options.json) printJson({ file, ...fate });
    else printLine(`The grid ${fate.fate === 'undecided' ? 'is ' : ''}${describeFate(fate)}.`);
    if (fate.fate !== 'undecided') return EXIT.ok;
    note(RAISE_THE_LIMIT);
    return EXIT.undecided;
  });
}
