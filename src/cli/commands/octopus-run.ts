import { plural } from '../../base/printable.js';
import { formatGrid, gridRows } from '../../octopus/grid.js';
import { runSteps } from '../../octopus/solver.js';
import { EXIT, type Status } from '../exit.js';
import { readInput, withFile } from '../io/files.js';
import { printJson } from '../io/json.js';
import { note, print, printLine } from '../io/output.js';
import { RAISE_THE_LIMIT } from '../reports/advice.js';
import { driveWithThreads } from '../threads/pool.js';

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
    const result = await driveWithThreads(grid, options.threads, (pool) =>
      runSteps(grid, steps, { maxSteps, pool }),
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
