import { finish } from '../base/work.js';
import { chooseStepper } from '../octopus/choose-stepper.js';
import { copyGrid, type Grid } from '../octopus/grid.js';
import { waves } from '../octopus/rules.js';
import { pictureOf } from './palette.js';
import type { Picture } from './picture.js';

export interface Frame {
  readonly picture: Picture;
  readonly step: number;
  /** The wave that is flashing, counted from 1; undefined at the end of a step. */
  readonly wave?: number;
  /** All flashes so far. */
  readonly flashes: number;
  /** How long to show it, in milliseconds. */
  readonly duration: number;
}

// At this pace even a grid that flashes every second step stays under three flashes a second.
const STEP_DURATION = 180;
const WAVE_DURATION = 90;

/** The starting grid, and then each step; with `byWave`, each wave too. */
export function* frames(start: Grid, steps: number, byWave: boolean): Generator<Frame, void, void> {
  const stepper = byWave ? undefined : chooseStepper(start);
  let grid = copyGrid(start);
  let flashes = 0;
  for (let step = 0; step <= steps; step++) {
    if (step > 0 && stepper) {
      flashes += finish(stepper.step());
      grid = stepper.grid();
    } else if (step > 0) {
      let wave = 0;
      for (const cells of waves(grid)) {
        flashes += cells.length;
        yield {
          picture: pictureOf(grid, cells),
          step,
          wave: ++wave,
          flashes,
          duration: WAVE_DURATION,
        };
      }
    }
    yield { picture: pictureOf(grid), step, flashes, duration: STEP_DURATION };
  }
}
