import type { Work } from '../base/work.js';
import { backlogWritten } from './terminal/streams.js';
import { now, ProgressBar } from './terminal/progress.js';

const TURN_MS = 25;

/** Lets the event loop run, which is when Ctrl-C and a worker's death are noticed. */
export const breathe = (): Promise<void> => new Promise((resolve) => setImmediate(resolve));

/** Drives a job to its end, with progress. If `signal` aborts, the job is abandoned. */
export async function drive<Result>(work: Work<Result>, signal?: AbortSignal): Promise<Result> {
  const bar = new ProgressBar();
  try {
    for (let turnEnd = now() + TURN_MS; ;) {
      const slice = work.next();
      if (slice.done) return slice.value;
      if (backlogWritten()) await backlogWritten();
      if (now() < turnEnd) continue;
      await bar.show(slice.value);
      await breathe();
      if (signal?.aborted) work.throw(signal.reason);
      turnEnd = now() + TURN_MS;
    }
  } finally {
    bar.close();
  }
}
