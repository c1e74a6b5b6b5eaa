import { unhurriedRuns } from '../lanes.js';
import { searchScene, type Race } from '../scenes/search.js';
import type { Theme } from '../theme.js';
import { filmOf, type Drawing, type Film } from './film.js';

const HURRIED_FRAMES = 40;
/** A short search is played more slowly, so that it lasts long enough to follow. */
const PACE = { seconds: 10, least: 1, most: 10 };

export const searchStill = (race: Race, theme: Theme, clock = Infinity): Drawing => ({
  svg: () => searchScene(race, clock, theme),
});

/** A frame for each run, and then a few for all that is left of the long lanes. */
export function searchFilm(race: Race, theme: Theme, fps?: number): Film {
  const longest = Math.max(...race.lanes.map(({ tries }) => tries.length));
  const unhurried = Math.min(longest, unhurriedRuns(race.lanes));
  const hurried = Array.from({ length: HURRIED_FRAMES }, (_, at) =>
    Math.ceil(unhurried + ((at + 1) * (longest - unhurried)) / HURRIED_FRAMES),
  );
  const clocks = [...new Set([...Array.from({ length: unhurried + 1 }).keys(), ...hurried])];
  const drawings = clocks.map((clock) => ({ svg: () => searchScene(race, clock, theme) }));
  const usualFps = Math.max(PACE.least, Math.min(PACE.most, clocks.length / PACE.seconds));
  return filmOf(drawings, usualFps, fps);
}
