import { finish } from '../base/work.js';
import { storyOfStep, type CellStory } from '../octopus/cell-story.js';
import { chooseStepper } from '../octopus/choose-stepper.js';
import { copyGrid } from '../octopus/grid.js';
import { waves, type Rules } from '../octopus/rules.js';
import type { Checkpoint } from '../octopus/timeline.js';
import { describeRules } from '../octopus/variants.js';
import { pictureOf } from './palette.js';
import type { Picture } from './picture.js';

export interface Frame {
  readonly picture: Picture;
  readonly step: bigint;
  /** The wave that is flashing, counted from 1; 0 at the end of a step. */
  readonly wave: number;
  /** All flashes so far. */
  readonly flashes: bigint;
  /** What happens to the chosen cell in the whole of this step. */
  readonly story?: CellStory | undefined;
}

export function captionOfFrame({ step, wave }: Pick<Frame, 'step' | 'wave'>, rules: Rules): string {
  return [`step ${step}`, wave > 0 && `wave ${wave}`, describeRules(rules)]
    .filter(Boolean)
    .join(', ');
}

/** The grid at `start`, and then after each of `steps` more; with `byWave`, each wave too. */
export function* frames(
  start: Checkpoint,
  steps: bigint,
  rules: Rules,
  byWave: boolean,
  cell?: number,
): Generator<Frame, void, void> {
  const stepper = byWave ? undefined : chooseStepper(start.grid, rules);
  let { step, flashes } = start;
  let grid = copyGrid(start.grid);
  yield { picture: pictureOf(grid), step, wave: 0, flashes };
  while (++step <= start.step + steps) {
    const story = cell === undefined ? undefined : storyOfStep(grid, rules, cell);
    if (stepper) {
      flashes += BigInt(finish(stepper.step()));
      grid = stepper.grid();
    } else {
      let wave = 0;
      for (const cells of waves(grid, rules)) {
        flashes += BigInt(cells.length);
        yield { picture: pictureOf(grid, cells), step, wave: ++wave, flashes, story };
      }
    }
    yield { picture: pictureOf(grid), step, wave: 0, flashes, story };
  }
}

export interface Stretch {
  readonly from: bigint;
  readonly steps: bigint;
  readonly byWave: boolean;
  /** The cell whose story the frames tell. */
  readonly cell?: number | undefined;
}

/** The step that `framesOf` needs the grid at. The first frame's story takes the step before it. */
export const startOf = ({ from, cell }: Stretch): bigint =>
  cell === undefined || from === 0n ? from : from - 1n;

export function* framesOf(
  start: Checkpoint,
  stretch: Stretch,
  rules: Rules,
): Generator<Frame, void, void> {
  const { from, steps, byWave, cell } = stretch;
  for (const frame of frames(start, from + steps - start.step, rules, byWave, cell))
    if (frame.step > from || (frame.step === from && frame.wave === 0)) yield frame;
}
