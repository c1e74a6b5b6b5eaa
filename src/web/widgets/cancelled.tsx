import type { JSX } from 'preact';
import type { Job } from '../workers/latest.js';
import { Button } from './controls.js';

/** Stands in for what a cancelled job would have drawn, with a way to try again. */
export function Cancelled({ job }: { job: Job }): JSX.Element | null {
  if (job.status.value !== 'cancelled') return null;
  return (
    <div class="bar cancelled">
      <span class="quiet">{job.title} was cancelled.</span>
      <Button label={`Try ${job.title.toLowerCase()} again`} onClick={() => job.retry()}>
        Try again
      </Button>
    </div>
  );
}
