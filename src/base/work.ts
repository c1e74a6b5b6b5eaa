/** How far a long job has come. `total` is missing when the job has no known end. */
export interface Progress {
  readonly task: string;
  readonly done: number;
  readonly total?: number;
}

/**
 * A long job, cut into slices of some milliseconds. The host that drives it can draw progress,
 * answer events or give up between any two.
 */
export type Work<Result> = Generator<Progress, Result, void>;

/** Drives a job to its end without pausing. */
export function finish<Result>(work: Generator<unknown, Result, void>): Result {
  for (;;) {
    const slice = work.next();
    if (slice.done) return slice.value;
  }
}

/** Runs a job that is part of a larger one, and reports the larger one's progress in its place. */
export function* reportingAs<Result>(progress: () => Progress, work: Work<Result>): Work<Result> {
  for (;;) {
    const slice = work.next();
    if (slice.done) return slice.value;
    yield progress();
  }
}

/** Runs a job, and acts after each of its slices, the last one too. */
export function* betweenSlices<Result>(act: () => void, work: Work<Result>): Work<Result> {
  try {
    for (;;) {
      const slice = work.next();
      act();
      if (slice.done) return slice.value;
      yield slice.value;
    }
  } finally {
    work.return(undefined as Result);
  }
}
