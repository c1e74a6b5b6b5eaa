import type { JSX } from 'preact';
import { grouped } from '../../base/printable.js';
import { Button } from '../widgets/controls.js';
import { Background, pageError } from '../workers/background.js';

function Job({ job }: { job: Background }): JSX.Element | null {
  if (!job.progress.value) return null;
  const { task, done, total = Infinity } = job.progress.value;
  return (
    <div class="notice job">
      <span>
        {job.title}: {task}, {grouped(done)}
      </span>
      {total < Number.MAX_SAFE_INTEGER && (
        <progress aria-label={job.title} value={done} max={total} />
      )}
      <Button label={`Cancel ${job.title.toLowerCase()}`} onClick={() => job.cancel()}>
        Cancel
      </Button>
    </div>
  );
}

/** Long jobs, each with a way to cancel it, and anything that went wrong. */
export function Notices(): JSX.Element {
  return (
    <section class="notices" aria-label="Notices">
      {Background.all.map((job) => (
        <Job key={job.title} job={job} />
      ))}
      {pageError.value && (
        <div class="notice">
          <span role="alert">{pageError.value}</span>
          <Button onClick={() => (pageError.value = undefined)}>Dismiss</Button>
        </div>
      )}
    </section>
  );
}
