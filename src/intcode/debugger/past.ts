// Searches the past, by replaying the stretches between snapshots, latest first.
import type { Work } from '../../base/work.js';
import { isStop, type Plan } from '../machine/plan.js';
import type { RunState } from './history.js';
import { copyState, type Hit, type Points, type Replay } from './replay.js';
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
  points: Points,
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
function* lastHit(past: Past, points: Points, since = 0): Work<PastHit | undefined> {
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

export interface PastStep {
  readonly step: number;
  readonly plan: Plan;
}

const hasJumped = ({ instruction, reads }: Plan): boolean =>
  instruction.operation.kind === 'jump' && reads.length === 2;

/** The last jump that was taken. It is seldom far back, so the search starts near and widens. */
export function* lastJump(past: Past): Work<PastStep | undefined> {
  let end = past.now;
  for (let length = 64; end > 0; length *= 2) {
    const start = Math.max(0, end - length);
    const replay = past.resume(past.latestUpTo(start));
    yield* replay.runTo(start);
    let last: PastStep | undefined;
    for (let step = start + 1; step <= end; step++) {
      const plan = replay.plan();
      if (!isStop(plan) && hasJumped(plan)) last = { step, plan };
      yield* replay.runTo(step);
    }
    if (last) return last;
    yield { task: 'running back', done: start };
    end = start;
  }
  return undefined;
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
