import type { Value } from '../../base/value.js';
import type { SourceMap } from '../../intcode/assembly/source-map.js';
import type { DebuggerApi, Place } from '../workers/debugger.worker.js';
import { Latest, type Connection, type Options } from '../workers/latest.js';
import { startDebuggerWorker } from '../workers/start.js';

/** All that a debugger in a worker needs to come to where the user stands. */
export interface DebugRequest extends Place {
  readonly program: readonly Value[];
  readonly source: SourceMap | undefined;
}

type Api = Connection<DebuggerApi>['api'];

/** A job for a debugger of its own. */
export function debuggerJob<Extra, Result>(
  title: string,
  ask: (api: Api, place: Place, request: Extra) => Promise<Result | undefined>,
  options: Pick<Options<DebuggerApi, DebugRequest & Extra, Result>, 'onResult' | 'onCancel'> = {},
): Latest<DebuggerApi, DebugRequest & Extra, Result> {
  return new Latest({
    ...options,
    title,
    startWorker: startDebuggerWorker,
    work({ api, load }, request) {
      const { program, source, session, step } = request;
      load(program, (loaded) => api.load(loaded, source?.assembly));
      return ask(api, { session, step }, request);
    },
  });
}
