// Makes a failing input smaller for as long as the solver still fails on it.
import type { Run, Runner } from './exam.js';

export const MOST_SHRINKING_RUNS = 60;
/** Each costs the whole time limit. */
const MOST_TIMEOUTS = 3;

export class Shrinker {
  runs = 0;
  #timeouts = 0;
  readonly #tried = new Set<string>();

  constructor(private readonly runner: Runner) {}

  async run(file: string, inputs?: string): Promise<Run> {
    const run = await this.runner(file, inputs);
    this.runs++;
    if (run.trouble?.kind === 'timeout') this.#timeouts++;
    return run;
  }

  /**
   * `smaller` lists what to try in place of an input, the smallest first. `failureOn` runs one of
   * those, and gives undefined if the solver does not fail on it.
   */
  async shrink<Failure extends { readonly file: string }>(
    start: Failure,
    smaller: (file: string) => Iterable<string>,
    failureOn: (file: string) => Promise<Failure | undefined>,
  ): Promise<Failure> {
    for (const file of smaller(start.file)) {
      if (this.runs >= MOST_SHRINKING_RUNS || this.#timeouts >= MOST_TIMEOUTS) break;
      if (this.#tried.has(file)) continue;
      this.#tried.add(file);
      const failure = await failureOn(file);
      if (failure) return this.shrink(failure, smaller, failureOn);
    }
    return start;
  }
}
