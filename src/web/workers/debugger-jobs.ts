// A debugger. Each request says where the user stands, so the workspace stays the only truth.
import { expose } from 'comlink';
import type { Value } from '../../base/value.js';
import type { Work } from '../../base/work.js';
import type { Assembly } from '../../intcode/assembly/assemble.js';
import { SourceMap } from '../../intcode/assembly/source-map.js';
import type { Writer } from '../../intcode/debugger/causes.js';
import { Debugger, type DebuggerView, type Goal } from '../../intcode/debugger/debugger.js';
import type { Pause } from '../../intcode/debugger/replay.js';
import { NEW_SESSION, type Session } from '../../intcode/debugger/session.js';
import type { DeviceName } from '../../intcode/devices/device.js';
import { suggestDevice } from '../../intcode/devices/suggest.js';
import { entryFormatter } from '../intcode/console-text.js';
import { Driver } from './driver.js';

export interface Place {
  readonly session: Session;
  readonly step: number;
}

export interface Shown {
  readonly view: DebuggerView;
  /** Why a run has ended, if it has. */
  readonly pause?: Pause | undefined;
  /** The device that the program's outputs fit. */
  readonly suggested: DeviceName | undefined;
}

/** A look ahead gives the timeline its length, which for a short program is the whole run. */
const LOOK_AHEAD = 2000;
/** A run is a series of requests, each of which shows where it has come to. */
const RUN_MS = 100;
const MOST_TRANSCRIPT_CHARACTERS = 2 ** 28;

const driver = new Driver();
let debug: Debugger;
let loaded: readonly Value[];
/** It takes a trial run on each device, so only the worker that shows the program works it out. */
let suggestion: Pick<Shown, 'suggested'> | undefined;

function* goTo({ session, step }: Place): Work<void> {
  debug.setSession(session);
  if (step === 0) debug.seek(LOOK_AHEAD).next();
  yield* debug.seek(step);
}

function* show(place: Place, selected: number | undefined, goal: Goal | undefined): Work<Shown> {
  yield* goTo(place);
  const { suggested } = (suggestion ??= { suggested: suggestDevice(loaded) });
  if (!goal) return { view: debug.view(selected), suggested };
  const run = debug.run(goal);
  const end = performance.now() + RUN_MS;
  let slice = run.next();
  while (!slice.done && performance.now() < end) slice = run.next();
  return { view: debug.view(selected), pause: slice.done ? slice.value : undefined, suggested };
}

function* lastWriter(place: Place, address: number): Work<Writer> {
  yield* goTo(place);
  return yield* debug.lastWriter(address);
}

function* lastDrawer(place: Place, x: number, y: number): Work<Writer> {
  yield* goTo(place);
  return yield* debug.lastDrawer(x, y);
}

function* counts({ session, step }: Place): Work<Map<number, number>> {
  debug.setSession(session);
  return yield* debug.countsAt(step);
}

function* transcript(place: Place, asText: boolean): Work<Blob> {
  const format = entryFormatter(asText);
  const chunks = [''];
  let length = 0;
  yield* goTo(place);
  yield* debug.transcript((entry) => {
    const text = format(entry);
    if ((length += text.length) > MOST_TRANSCRIPT_CHARACTERS) {
      throw new RangeError(
        'the console is longer than the limit of 256 MiB; go back to an earlier step',
      );
    }
    if ((chunks[chunks.length - 1] += text).length > 2 ** 16) chunks.push('');
  });
  return new Blob(chunks);
}

const api = {
  ...driver.controls,
  load(program: readonly Value[], assembly: Assembly | undefined): void {
    debug = new Debugger(program, NEW_SESSION, assembly && new SourceMap(assembly));
    loaded = program;
    suggestion = undefined;
  },
  show: (place: Place, selected: number | undefined, goal: Goal | undefined) =>
    driver.drive(show(place, selected, goal)),
  counts: (place: Place) => driver.drive(counts(place)),
  lastDrawer: (place: Place, x: number, y: number) => driver.drive(lastDrawer(place, x, y)),
  lastWriter: (place: Place, address: number) => driver.drive(lastWriter(place, address)),
  transcript: (place: Place, asText: boolean) => driver.drive(transcript(place, asText)),
};

export type DebuggerApi = typeof api;
expose(api);
