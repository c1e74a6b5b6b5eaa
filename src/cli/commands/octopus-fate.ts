import { findFate } from '../../octopus/fate.js';
import { describeFate } from '../../octopus/wording.js';
import { RAISE_THE_LIMIT } from '../advice.js';
import { driveWithCrew } from '../crew.js';
import { EXIT, type Status } from '../exit.js';
import { readInput, withFile } from '../files.js';
import { printJson } from '../json.js';
import { note, printLine } from '../output.js';

interface Options {
  readonly maxSteps?: number;
  readonly threads?: number;
  readonly json?: boolean;
}

export function run(named: string | undefined, options: Options): Promise<Status> {
  return withFile(named, options, async (file) => {
    const { grid } = await readInput(file, 'octopus');
    const { maxSteps, threads } = options;
    const fate = await driveWithCrew(grid, threads, (crew) => findFate(grid, { maxSteps, crew }));
    if (options.json) printJson({ file, ...fate });
    else printLine(`The grid ${fate.fate === 'undecided' ? 'is ' : ''}${describeFate(fate)}.`);
    if (fate.fate !== 'undecided') return EXIT.ok;
    note(RAISE_THE_LIMIT);
    return EXIT.undecided;
  });
}
