import type { JSX } from 'preact';
import { grouped } from '../../base/printable.js';
import { usePage } from '../page.js';
import { Button } from '../widgets/controls.js';
import type { Job } from '../workers/latest.js';

function JobStatusLine({ job }: { job: Job }): JSX.Element | null {
  const name = job.title.toLowerCase();
  if (job.status.value === 'failed') {
    return (
      <div class="notice">
        <span role="alert">
          {job.title} failed: {job.failure.value}.
        </span>
        <Button label={`Try ${name} again`} onClick={() => job.retry()}>
          Try again
        </Button>
      </div>
    );
  }
  if (!job.progress.value) return null;
  const { task, done, total = Infinity } = job.progress.value;
  return (
    <div class="notice job">
      <Button label={`Cancel ${name}`} onClick={() => job.cancel()}>
        Cancel
      </Button>
      {total < Number.MAX_SAFE_INTEGER && (
        <progress aria-label={job.title} value={done} max={total} />
      )}
      <span>
        {job.title}: {task}, {grouped(done)}
      </span>
    </div>
  );
}

/** Long jobs, each with a way to cancel it, and anything that went wrong. It has room of its own. */
export function StatusBar(): JSX.Element {
  const { jobs, notice } = usePage();
  return (
    <section class="notices" aria-label="Notices">
      {notice.value && (
        <div class="notice">
          <span role="alert">{notice.value}</span>
          <Button onClick={() => (notice.value = undefined)}>Dismiss</Button>
        </div>
      )}
      {jobs.map((job) => (
        <JobStatusLine key={job.title} job={job} />
      ))}
    </section>
  );
}
