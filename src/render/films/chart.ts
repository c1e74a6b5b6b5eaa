import { chartScene, type Chart } from '../scenes/chart.js';
import type { Theme } from '../theme.js';
import { filmOf, type Drawing, type Film } from './film.js';

const MOST_FRAMES = 60;
const USUAL_FPS = 12;

export const chartStill = (chart: Chart, theme: Theme): Drawing => ({
  svg: () => chartScene(chart, theme),
});

/** The bars come in from left to right. */
export function chartFilm(chart: Chart, theme: Theme, fps?: number): Film {
  const steps = chart.flashes.length;
  const count = Math.max(1, Math.min(MOST_FRAMES, steps));
  const drawings = Array.from({ length: count }, (_, at) => ({
    svg: () => chartScene(chart, theme, Math.ceil(((at + 1) * steps) / count)),
  }));
  return filmOf(drawings, USUAL_FPS, fps);
}
