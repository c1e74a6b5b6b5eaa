import { describe, expect, it } from 'vitest';
import { until, workerFor } from '../../../test/support/models.js';
import { Driver } from './driver.js';
import { Latest } from './latest.js';

class CountingJobs extends Driver {
  count(last) {
    function* counting() {
      if (last < 0) throw new RangeError('cannot count down');
      for (let done = 0; done < last; done++) yield { task: 'counting', done };
      return last;
    }
    return this.drive(counting());
  }
}

function countingJob() {
  const workers = [];
  const results = [];
  const job = new Latest({
    title: 'Counting',
    startWorker() {
      workers.push(workerFor(new CountingJobs()));
      return workers.at(-1);
    },
    work: ({ api }, last) => api.count(last),
    onResult: (result) => results.push(result),
  });
  return { job, workers, results };
}

describe('a job in a worker', () => {
  it('gives only the answer to the latest request', async () => {
    const { job, results } = countingJob();
    for (const last of [1, Infinity, 3]) job.ask(last);
    await job.settled();
    expect(results).toEqual([3]);
  });

  it('reports its progress, and can be cancelled', async () => {
    const { job } = countingJob();
    job.ask(Infinity);
    await until(() => job.progress.value?.done > 0);
    job.cancel();
    expect(job.status.value).toBe('cancelled');
    expect(job.progress.value).toBeUndefined();
  });

  it('fails with the message of an error', async () => {
    const { job } = countingJob();
    job.ask(-1);
    await job.settled();
    expect(job.status.value).toBe('failed');
    expect(job.failure.value).toBe('cannot count down');
  });

  it('starts a new worker after a crash', async () => {
    const { job, workers } = countingJob();
    job.ask(2);
    workers[0].onerror();
    expect(job.status.value).toBe('failed');
    job.retry();
    await job.settled();
    expect(job.result.value).toBe(2);
    expect(workers).toHaveLength(2);
  });
});
