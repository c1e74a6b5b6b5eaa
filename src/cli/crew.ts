import type { Grid } from '../octopus/grid.js';
import { threadsWorthUsing, type Crew } from '../octopus/kernel/tiled.js';
import type { Work } from '../work.js';
import { drive } from './drive.js';
import type { Helper } from './helper.js';

async function defaultThreads(grid: Grid): Promise<number> {
  if (threadsWorthUsing(grid, 2) === 1) return 1;
  return threadsWorthUsing(grid, (await import('node:os')).availableParallelism());
}

/** Drives a job on a grid with `asked` threads, or as many as its size is worth. */
export async function driveWithCrew<Result>(
  grid: Grid,
  asked: number | undefined,
  job: (crew?: Crew) => Work<Result>,
): Promise<Result> {
  const threads = asked ?? (await defaultThreads(grid));
  if (threads === 1) return drive(job());

  const { Helper } = await import('./helper.js');
  const failed = new AbortController();
  const helpers: Helper[] = [];
  const crew: Crew = {
    threads,
    assign(assignment) {
      const helper = new Helper();
      helpers.push(helper);
      helper.run((tasks) => tasks.help(assignment)).catch((error: unknown) => failed.abort(error));
    },
  };
  try {
    return await drive(job(crew), failed.signal);
  } finally {
    await Promise.all(helpers.map((helper) => helper.stop()));
  }
}
