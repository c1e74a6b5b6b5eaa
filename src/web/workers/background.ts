import { signal } from '@preact/signals';
import { proxy, wrap, type Remote } from 'comlink';
import type { Progress } from '../../base/work.js';
import type { Engine } from './engine.worker.js';

/** Something that went wrong outside the input, for the page to announce. */
export const pageError = signal<string | undefined>(undefined);

/** A worker for one kind of job, started when it is first needed. */
export class Background {
  static readonly all: Background[] = [];
  /** Set while a job has gone on for long enough to report. */
  readonly progress = signal<Progress | undefined>(undefined);
  #engine: Remote<Engine> | undefined;
  #jobs = 0;

  constructor(readonly title: string) {
    Background.all.push(this);
  }

  /** Resolves to undefined if the job is cancelled or fails. `onError` hears of a failure. */
  async run<Job extends Promise<unknown>>(
    job: (engine: Remote<Engine>) => Job,
    onError = (message: string): void => void (pageError.value = `${this.title}: ${message}`),
  ): Promise<Awaited<Job> | undefined> {
    this.#jobs++;
    try {
      return await job((this.#engine ??= this.#start()));
    } catch (error) {
      onError(error instanceof Error ? error.message : String(error));
      return undefined;
    } finally {
      if (--this.#jobs === 0) this.progress.value = undefined;
    }
  }

  cancel(): void {
    void this.#engine?.cancel();
  }

  #start(): Remote<Engine> {
    const worker = new Worker(new URL('./engine.worker.ts', import.meta.url), { type: 'module' });
    worker.onerror = () =>
      (pageError.value = `${this.title}: the background worker failed. Reload the page.`);
    const engine = wrap<Engine>(worker);
    void engine.reportTo(proxy((progress) => this.#jobs > 0 && (this.progress.value = progress)));
    return engine;
  }
}
