import { availableParallelism } from 'node:os';
import { freshSeed } from '../../base/random.js';
import { reportingAs, type Progress, type Work } from '../../base/work.js';
import type { Size } from '../../octopus/grid.js';
import { emptyTally, merge, planBatches, surveyBatch } from '../../octopus/survey.js';
import { drive } from '../drive.js';
import { EXIT, type Status } from '../exit.js';
import { note } from '../io/output.js';
import { ProgressBar } from '../io/progress.js';
import { printSurvey } from '../reports/survey.js';
import { WorkerThread } from '../threads/worker-thread.js';

interface Options {
  readonly count: number;
  readonly size: Size;
  readonly seed?: number;
  readonly threads?: number;
  readonly json?: boolean;
}

export async function run({
  count,
  size,
  seed = freshSeed(),
  json = false,
  ...options
}: Options): Promise<Status> {
  const tally = emptyTally();
  const { length, batches } = planBatches(size, seed, count);
  const threads = Math.min(options.threads ?? availableParallelism(), length);
  const progress = (): Progress => ({
    task: 'surveying',
    done: tally.sync + tally.never + tally.undecided,
    total: count,
  });

  function* alone(): Work<void> {
    for (const batch of batches) {
      merge(tally, yield* reportingAs(progress, surveyBatch(batch)));
      yield progress();
    }
  }

  async function together(): Promise<void> {
    const workers = Array.from({ length: threads }, () => new WorkerThread());
    const bar = new ProgressBar();
    const feed = async (worker: WorkerThread): Promise<void> => {
      for (const batch of batches) merge(tally, await worker.run((tasks) => tasks.survey(batch)));
    };
    const ticker = setInterval(() => void bar.show(progress()), 100);
    try {
      // Two batches for each thread, so that none waits for its next.
      await Promise.all([...workers, ...workers].map(feed));
    } finally {
      clearInterval(ticker);
      bar.close();
      await Promise.all(workers.map((worker) => worker.stop()));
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
