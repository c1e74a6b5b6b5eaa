// The plane of nouns and verbs, and the race across it.
import { expose } from 'comlink';
import type { Value } from '../../base/value.js';
import { Driver } from './driver.js';
import { unlessLaterDay } from './later-day.js';
import { mapPlane, recordRace } from './search-race.js';

const driver = new Driver();

const api = {
  ...driver.controls,
  plane: (program: readonly Value[]) => driver.drive(mapPlane(program)),
  race: (program: readonly Value[], target: Value) =>
    driver.drive(unlessLaterDay(recordRace(program, target))),
};

export type SearchApi = typeof api;
expose(api);
