import type { Value } from '../../base/value.js';
import type { UserNames } from '../../intcode/analysis/user-names.js';
import type { SourceMap } from '../../intcode/assembly/source-map.js';
import type { DebuggerJobs, Place } from '../workers/debugger-jobs.js';
import { Latest, type Connection, type Options } from '../workers/latest.js';
import type { Workers } from '../workers/start.js';

export interface Debugged {
  readonly program: readonly Value[];
  readonly source: SourceMap | undefined;
  /** A breakpoint's condition may use them. */
  readonly names: UserNames;
}

/** All that a debugger in a worker needs to come to where the user stands. */
export interface DebugRequest extends Place {
  readonly debugged: Debugged;
}

export type DebuggerJob<Extra, Result> = Latest<DebuggerJobs, DebugRequest & Extra, Result>;

/** A job for a debugger of its own. */
export function debuggerJob<Extra, Result>(
  workers: Workers,
  title: string,
  ask: (
    api: Connection<DebuggerJobs>['api'],
    place: Place,
    request: Extra,
  ) => Promise<Result | undefined>,
  options: Pick<Options<DebuggerJobs, DebugRequest & Extra, Result>, 'onResult' | 'onCancel'> = {},
): DebuggerJob<Extra, Result> {
  return new Latest({
    ...options,
    title,
    startWorker: workers.debugger,
    work({ api, load }, request) {
      const { debugged, session, step } = request;
      load(debugged, ({ program, source, names }, last) =>
        api.load(program === last?.program ? undefined : program, source?.assembly, names),
      );
      return ask(api, { session, step }, request);
    },
  });
}
