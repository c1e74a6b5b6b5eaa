import type { Work } from '../base/work.js';
import { now, ProgressBar } from './terminal/progress.js';
import { allWritten, isReaderBehind } from './terminal/streams.js';

/** How long a job may keep the event loop waiting. */
const BUSY_MS = 25;

/** Ctrl-C and a worker's failure are noticed only when the event loop runs. */
export const yieldToEventLoop = (): Promise<void> =>
  new Promise((resolve) => setImmediate(resolve));

/** Drives a job to its end, with progress. If `signal` aborts, the job is abandoned. */
export async function drive<Result>(work: Work<Result>, signal?: AbortSignal): Promise<Result> {
  const bar = new ProgressBar();
  let busySince = now();
  try {
    for (;;) {
      const slice = work.next();
      if (slice.done) return slice.value;
      if (isReaderBehind()) await allWritten();
      if (now() - busySince < BUSY_MS) continue;
      await bar.show(slice.value);
      await yieldToEventLoop();
      if (signal?.aborted) work.throw(signal.reason);
      busySince = now();
    }
  } finally {
    bar.close();
  }
}
