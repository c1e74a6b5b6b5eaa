import type { Work } from '../../base/work.js';
import type { Grid } from '../../octopus/grid.js';
import { threadsWorthUsing, type ThreadPool } from '../../octopus/kernel/threads.js';
import { drive } from '../drive.js';
import type { WorkerThread } from './worker-thread.js';

async function defaultThreads(grid: Grid): Promise<number> {
  if (threadsWorthUsing(grid, 2) === 1) return 1;
  return threadsWorthUsing(grid, (await import('./worker-thread.js')).cores());
}

/** Drives a job on a grid with `asked` threads, or as many as its size is worth. */
export async function driveWithThreads<Result>(
  grid: Grid,
  asked: number | undefined,
  job: (pool?: ThreadPool) => Work<Result>,
): Promise<Result> {
  const threads = asked ?? (await defaultThreads(grid));
  if (threads === 1) return drive(job());

  const { WorkerThread } = await import('./worker-thread.js');
  const failed = new AbortController();
  const workers: WorkerThread[] = [];
  const pool: ThreadPool = {
    threads,
    startWorker(shared) {
      const worker = new WorkerThread();
      workers.push(worker);
      worker.run((tasks) => tasks.workOn(shared)).catch((error: unknown) => failed.abort(error));
    },
  };
  try {
    return await drive(job(pool), failed.signal);
  } finally {
    await Promise.all(workers.map((worker) => worker.stop()));
  }
}
