// A worker's answer to the latest request. An answer to any earlier one is never seen, so no view
// can show a result for the wrong input.
import { batch, computed, effect, signal, untracked, type ReadonlySignal } from '@preact/signals';
import { proxy, wrap, type Remote } from 'comlink';
import type { Progress } from '../../base/work.js';
import { onChange } from '../widgets/on-change.js';
import type { Driver } from './driver.js';

export type JobStatus = 'idle' | 'working' | 'cancelled' | 'failed';

/** What the status bar needs of any job. */
export interface Job {
  readonly title: string;
  readonly status: ReadonlySignal<JobStatus>;
  /** Set while it has gone on for long enough to report. */
  readonly progress: ReadonlySignal<Progress | undefined>;
  readonly failure: ReadonlySignal<string>;
  cancel(): void;
  retry(): void;
}

export interface Connection<Api> {
  readonly api: Remote<Api>;
  /** Calls `send` unless the worker was last sent this very value, which may be large. */
  load<Loaded>(value: Loaded, send: (value: Loaded, last?: Loaded) => Promise<void>): void;
}

export interface Options<Api, Request, Result> {
  readonly title: string;
  readonly startWorker: () => Worker;
  /** Gives undefined if it was cancelled. It may show a part early, and hears whether to go on. */
  readonly work: (
    connection: Connection<Api>,
    request: Request,
    showEarly: (part: Result) => boolean,
  ) => Promise<Result | undefined>;
  readonly onResult?: (result: Result, request: Request) => void;
  readonly onCancel?: () => void;
}

export class Latest<Api extends Driver, Request, Result> implements Job {
  readonly title: string;
  readonly status = signal<JobStatus>('idle');
  readonly progress = signal<Progress | undefined>(undefined);
  readonly failure = signal('');
  readonly #request = signal<Request | undefined>(undefined);
  /** The last answer that came, for a view to keep on screen while the next is worked out. */
  readonly last = signal<{ readonly request: Request; readonly result: Result } | undefined>(
    undefined,
  );
  /** The answer to the current request. */
  readonly result = computed(() =>
    this.last.value?.request === this.#request.value ? this.last.value?.result : undefined,
  );
  #connection: Connection<Api> | undefined;
  #requestNumber = 0;

  constructor(private readonly options: Options<Api, Request, Result>) {
    this.title = options.title;
  }

  /** Asks whenever `wanted` gives a new request. Undefined asks for nothing. */
  follow(wanted: () => Request | undefined): this {
    effect(() => {
      const request = wanted();
      untracked(() => this.ask(request));
    });
    return this;
  }

  ask(request: Request | undefined): void {
    this.#end(request === undefined ? 'idle' : 'working');
    this.#request.value = request;
    if (request !== undefined) void this.#work(request, this.#requestNumber);
  }

  cancel(): void {
    if (this.status.peek() !== 'working') return;
    this.#end('cancelled');
    this.options.onCancel?.();
  }

  retry(): void {
    this.ask(this.#request.peek());
  }

  /** Resolves once no request is being worked on. */
  settled(): Promise<void> {
    return new Promise((resolve) => {
      const unsubscribe = this.status.subscribe((status) => {
        if (status === 'working') return;
        // The first call comes before `subscribe` has returned.
        queueMicrotask(() => {
          unsubscribe();
          resolve();
        });
      });
    });
  }

  /** Drops the request and its answer whenever one of these changes. */
  forgetOn(signals: readonly ReadonlySignal<unknown>[]): void {
    onChange(signals, () => this.ask(undefined));
  }

  /** Whatever is on its way no longer counts. */
  #end(status: JobStatus): void {
    if (this.status.peek() === 'working')
      void (this.#connection?.api as Remote<Driver> | undefined)?.cancel();
    this.#requestNumber++;
    this.progress.value = undefined;
    this.status.value = status;
  }

  #fail(message: string): void {
    this.failure.value = message;
    this.#end('failed');
  }

  async #work(request: Request, number: number): Promise<void> {
    const show = (result: Result): boolean => {
      if (number === this.#requestNumber) this.last.value = { request, result };
      return number === this.#requestNumber;
    };
    let result: Result | undefined;
    try {
      this.#connection ??= this.#connect();
      result = await this.options.work(this.#connection, request, show);
    } catch (error) {
      if (number === this.#requestNumber)
        this.#fail(error instanceof Error ? error.message : String(error));
    }
    if (number !== this.#requestNumber || result === undefined) return;
    batch(() => {
      show(result);
      this.progress.value = undefined;
      this.status.value = 'idle';
      this.options.onResult?.(result, request);
    });
  }

  #connect(): Connection<Api> {
    const worker = this.options.startWorker();
    worker.onerror = () => {
      worker.terminate();
      this.#connection = undefined;
      this.#fail('its background worker did not load, or has crashed');
    };
    const api = wrap<Api>(worker);
    const report = (progress: Progress): void => {
      if (this.status.peek() === 'working') this.progress.value = progress;
    };
    void (api as Remote<Driver>).reportTo(proxy(report));
    let loaded: unknown;
    const load: Connection<Api>['load'] = (value, send) => {
      if (value === loaded) return;
      send(value, loaded as typeof value).catch((error: Error) => this.#fail(error.message));
      loaded = value;
    };
    return { api, load };
  }
}
