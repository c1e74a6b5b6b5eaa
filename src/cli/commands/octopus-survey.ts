import { availableParallelism } from 'node:os';
import { emptyTally, merge, surveyBatch, type Batch } from '../../octopus/survey.js';
import { freshSeed } from '../../random.js';
import type { Progress, Work } from '../../work.js';
import type { Size } from '../arguments.js';
import { drive } from '../drive.js';
import { EXIT, type Status } from '../exit.js';
import { Helper } from '../helper.js';
import { note } from '../output.js';
import { ProgressBar } from '../progress.js';
import { printSurvey } from '../survey-report.js';

interface Options {
  readonly count: number;
  readonly size: Size;
  readonly seed?: number;
  readonly threads?: number;
  readonly json?: boolean;
}

/** Batches of some tens of milliseconds: long enough to be worth sending, short enough to lose. */
function gridsInBatch({ width, height }: Size): number {
  return width <= 10 && height <= 10 ? 1000 : Math.ceil(2000 / (width * height));
}

function* batchesOf(count: number, size: Size, seed: number): Generator<Batch, void, void> {
  const step = gridsInBatch(size);
  for (let from = 0; from < count; from += step)
    yield { ...size, seed, from, to: Math.min(count, from + step) };
}

export async function run({
  count,
  size,
  seed = freshSeed(),
  json = false,
  ...options
}: Options): Promise<Status> {
  const tally = emptyTally();
  const threads = Math.min(
    options.threads ?? availableParallelism(),
    Math.ceil(count / gridsInBatch(size)),
  );
  const progress = (): Progress => ({
    task: 'surveying',
    done: tally.sync + tally.never + tally.undecided,
    total: count,
  });
  const batches = batchesOf(count, size, seed);

  function* alone(): Work<void> {
    for (const batch of batches) {
      const work = surveyBatch(batch);
      let slice = work.next();
      for (; !slice.done; slice = work.next()) yield progress();
      merge(tally, slice.value);
      yield progress();
    }
  }

  async function together(): Promise<void> {
    const helpers = Array.from({ length: threads }, () => new Helper());
    const bar = new ProgressBar();
    const feed = async (helper: Helper): Promise<void> => {
      for (const batch of batches) merge(tally, await helper.run((tasks) => tasks.survey(batch)));
    };
    const ticker = setInterval(() => void bar.show(progress()), 100);
    try {
      // Two batches for each thread, so that none waits for its next.
      await Promise.all([...helpers, ...helpers].map(feed));
    } finally {
      clearInterval(ticker);
      bar.close();
      await Promise.all(helpers.map((helper) => helper.stop()));
    }
  }

  process.prependOnceListener('SIGINT', () => {
    note('interrupted; these are the grids so far');
    printSurvey(tally, size, seed, json);
  });
  await (threads > 1 ? together() : drive(alone()));
  printSurvey(tally, size, seed, json);
  return tally.undecided > 0 ? EXIT.undecided : EXIT.ok;
}
