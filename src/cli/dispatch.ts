import * as solve from './commands/solve.js';
import type { Status } from './exit.js';

/** Runs a command line. A `solve` without options takes less time than loading their parser. */
export async function dispatch(args: readonly string[]): Promise<Status> {
  const [command, ...files] = args;
  if (command === 'solve' && !files.some((word) => word.startsWith('-')))
    return solve.run(files, {});
  return (await import('./program.js')).parseAndRun(args);
}
