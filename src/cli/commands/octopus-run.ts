import { plural } from '../../input/printable.js';
import { formatGrid, gridRows } from '../../octopus/grid.js';
import { runSteps } from '../../octopus/run.js';
import { RAISE_THE_LIMIT } from '../advice.js';
import { driveWithCrew } from '../crew.js';
import { EXIT, type Status } from '../exit.js';
import { readInput, withFile } from '../files.js';
import { printJson } from '../json.js';
import { note, print, printLine } from '../output.js';

interface Options {
  readonly steps: bigint;
  readonly grid?: boolean;
  readonly maxSteps?: number;
  readonly threads?: number;
  readonly json?: boolean;
}

export function run(named: string | undefined, options: Options): Promise<Status> {
  return withFile(named, options, async (file) => {
    const { steps, maxSteps, json } = options;
    const { grid } = await readInput(file, 'octopus');
    const result = await driveWithCrew(grid, options.threads, (crew) =>
      runSteps(grid, steps, { maxSteps, crew }),
    );
    if (result.outcome === 'limit') {
      if (json) printJson({ file, steps, flashes: null, grid: options.grid ? null : undefined });
      note(`no cycle was proved in ${plural(result.steps, 'step')}; ${RAISE_THE_LIMIT}`);
      return EXIT.undecided;
    }
    if (json) {
      printJson({
        file,
        steps,
        flashes: result.flashes,
        grid: options.grid ? gridRows(result.grid) : undefined,
      });
    } else {
      printLine(`Flashes in ${plural(steps, 'step')}: ${result.flashes}`);
      if (options.grid) print(formatGrid(result.grid));
    }
    return EXIT.ok;
  });
}
