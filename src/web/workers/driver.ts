import type { Progress, Work } from '../../base/work.js';

export type Report = (progress: Progress) => void;

/** What every worker offers beside its own jobs. */
export interface Controls {
  reportTo(listener: Report): void;
  cancel(): void;
}

const TURN_MS = 40;

/** Lets messages in. A timer would do, but browsers slow those down. */
function breathe(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

/** Drives one job at a time. A newer job, or a cancel, ends the older one with undefined. */
export class Driver {
  #current = new AbortController();

  #report: Report | undefined;

  readonly controls: Controls = {
    reportTo: (listener) => void (this.#report = listener),
    cancel: () => this.#current.abort(null),
  };

  /** Ends the current job with an error. */
  fail(error: Error): void {
    this.#current.abort(error);
  }

  async drive<Result>(work: Work<Result>): Promise<Result | undefined> {
    this.controls.cancel();
    const { signal } = (this.#current = new AbortController());
    for (let turnEnd = performance.now() + TURN_MS; ;) {
      const slice = work.next();
      if (slice.done) return slice.value;
      if (performance.now() < turnEnd) continue;
      const { task, done, total } = slice.value;
      this.#report?.({ task, done, total });
      await breathe();
      if (signal.aborted) {
        work.return(undefined as Result);
        if (signal.reason) throw signal.reason;
        return undefined;
      }
      turnEnd = performance.now() + TURN_MS;
    }
  }
}
