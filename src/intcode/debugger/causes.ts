// Finds what made a cell or a tile as it is, by replaying the stretches between snapshots, latest first.
import type { Work } from '../../base/work.js';
import type { Marks } from '../choose-engine.js';
import type { Plan } from '../machine/plan.js';
import type { Moment } from './history.js';
import { copyMoment, type Replay } from './replay.js';
import type { Edit } from './session.js';

interface Write {
  readonly by: 'instruction';
  readonly step: number;
  readonly plan: Plan;
}

export type Writer =
  Write | { readonly by: 'edit'; readonly step: number } | { readonly by: 'nothing' };

/** The run so far. */
export interface Past {
  readonly now: number;
  /** The moment from which a step is quickest to reach. */
  latestUpTo(step: number): Moment;
  resume(moment: Moment): Replay;
}

const WRITES_BEFORE_HALVING = 500;

function* latestIn(
  past: Past,
  since: number,
  search: (start: Moment, end: number) => Work<Write | undefined>,
): Work<Write | undefined> {
  for (let end = past.now; end > since;) {
    const start = past.latestUpTo(end - 1);
    const found = yield* search(start, end);
    if (found) return found;
    end = start.machine.steps;
  }
  return undefined;
}

/** Looks at each write after `start`, up to step `end`. Where they are many, it tries the later half first. */
function* lastWrite(past: Past, watch: Marks, start: Moment, end: number): Work<Write | undefined> {
  const replay = past.resume(start);
  let last: Write | undefined;
  for (let seen = 0; seen < WRITES_BEFORE_HALVING; seen++) {
    const pause = yield* replay.runTo(end, watch);
    if (pause?.status !== 'watchpoint') return last;
    last = { by: 'instruction', step: replay.steps, plan: pause.plan };
  }
  const earlierHalf = copyMoment(replay.moment);
  const middle = Math.floor((replay.steps + end) / 2);
  yield* replay.runTo(middle);
  return (
    (yield* lastWrite(past, watch, replay.moment, end)) ??
    (yield* lastWrite(past, watch, earlierHalf, middle)) ??
    last
  );
}

export function* lastWriter(past: Past, edits: readonly Edit[], address: number): Work<Writer> {
  const edit = edits.findLast((made) => made.address === address && made.step <= past.now);
  const since = edit?.step ?? 0;
  const watch = { stops: [], writes: [address] };
  const write = yield* latestIn(past, since, (start, end) => lastWrite(past, watch, start, end));
  if (write && write.step > since) return write;
  return edit ? { by: 'edit', step: since } : { by: 'nothing' };
}

/** Engines hand outputs over in batches, so the step of one is found by halving. */
function* stepOfEntry(past: Past, entry: number, start: Moment, end: number): Work<Write> {
  while (end - start.machine.steps > 1) {
    const replay = past.resume(start);
    const middle = Math.floor((start.machine.steps + end) / 2);
    yield* replay.runTo(middle);
    if (replay.entries >= entry) end = middle;
    else start = replay.moment;
  }
  return { by: 'instruction', step: end, plan: past.resume(start).plan() as Plan };
}

/** The output that last drew a tile. */
export function* lastDrawer(past: Past, x: number, y: number): Work<Writer> {
  const drawn = yield* latestIn(past, 0, function* (start, end) {
    const replay = past.resume(start);
    let entry: number | undefined;
    if (replay.moment.device)
      replay.moment.device.tiles.onDraw = (across, down) =>
        void (across === x && down === y && (entry = replay.entries));
    yield* replay.runTo(end);
    return entry === undefined ? undefined : yield* stepOfEntry(past, entry, start, end);
  });
  return drawn ?? { by: 'nothing' };
}
