// Searches the past, by replaying the stretches between snapshots, latest first.
import type { Work } from '../../base/work.js';
import type { Marks } from '../choose-engine.js';
import type { Plan } from '../machine/plan.js';
import type { RunState } from './history.js';
import { copyState, type Hit, type Replay } from './replay.js';
import type { Edit } from './session.js';

export type Writer =
  | { readonly by: 'instruction'; readonly step: number; readonly plan: Plan }
  | { readonly by: 'edit'; readonly step: number }
  | { readonly by: 'nothing' };

export interface PastHit {
  readonly step: number;
  readonly hit: Hit;
}

/** The run so far. */
export interface Past {
  readonly now: number;
  /** The state from which a step is quickest to reach. */
  latestUpTo(step: number): RunState;
  resume(state: RunState): Replay;
}

const HITS_BEFORE_HALVING = 500;

function* latestIn<Found>(
  past: Past,
  since: number,
  search: (start: RunState, end: number) => Work<Found | undefined>,
): Work<Found | undefined> {
  let end = past.now;
  while (end > since) {
    const start = past.latestUpTo(end - 1);
    const found = yield* search(start, end);
    if (found) return found;
    end = start.machine.steps;
  }
  return undefined;
}

/** Looks at each hit after `start`, up to step `end`. Where they are many, it tries the later half first. */
export function* lastHitBetween(
  past: Past,
  points: Marks,
  start: RunState,
  end: number,
): Work<PastHit | undefined> {
  const replay = past.resume(start);
  let last: PastHit | undefined;
  for (let seen = 0; seen < HITS_BEFORE_HALVING; seen++) {
    const pause = yield* replay.runTo(end, points);
    if (pause?.status !== 'breakpoint' && pause?.status !== 'watchpoint') return last;
    last = { step: replay.steps, hit: pause };
  }
  const earlierHalf = copyState(replay.state);
  const middle = Math.floor((replay.steps + end) / 2);
  yield* replay.runTo(middle);
  return (
    (yield* lastHitBetween(past, points, replay.state, end)) ??
    (yield* lastHitBetween(past, points, earlierHalf, middle)) ??
    last
  );
}

/** The last step after `since` at which a run with these points would have paused. */
function* lastHit(past: Past, points: Marks, since = 0): Work<PastHit | undefined> {
  const last = yield* latestIn(past, since, (start, end) =>
    lastHitBetween(past, points, start, end),
  );
  return last && last.step > since ? last : undefined;
}

export function* lastWriter(past: Past, edits: readonly Edit[], address: number): Work<Writer> {
  const edit = edits
    .toSorted((a, b) => a.step - b.step)
    .findLast((made) => made.address === address && made.step <= past.now);
  const last = yield* lastHit(past, { stops: [], writes: [address] }, edit?.step);
  if (last?.hit.status === 'watchpoint')
    return { by: 'instruction', step: last.step, plan: last.hit.plan };
  return edit ? { by: 'edit', step: edit.step } : { by: 'nothing' };
}

/** The output that last drew a tile. */
export function* lastDrawer(past: Past, x: number, y: number): Work<Writer> {
  const step = yield* latestIn(past, 0, function* (start, end) {
    const replay = past.resume(start);
    const tiles = replay.state.driver?.device.tiles;
    if (!tiles) return undefined;
    let drawnAt: number | undefined;
    tiles.onDraw = (across, down) => {
      if (across === x && down === y) drawnAt = replay.steps;
    };
    yield* replay.runTo(end);
    return drawnAt;
  });
  if (step === undefined) return { by: 'nothing' };
  const replay = past.resume(past.latestUpTo(step - 1));
  yield* replay.runTo(step - 1);
  return { by: 'instruction', step, plan: replay.plan() as Plan };
}
