import { finish, type Work } from '../../base/work.js';
import type { Grid } from '../../input/grid.js';
import { chooseStepper } from '../../octopus/choose-stepper.js';
import { copyGrid } from '../../octopus/grid.js';
import { PART_1_STEPS } from '../../octopus/outcomes.js';
import { PUZZLE_RULES, step as takeStep } from '../../octopus/rules.js';
import { runFully } from '../../octopus/solver.js';
import type { Finding } from '../mistake.js';
import { findingsOf, findSuspects, mistakesOfPart, type Found } from '../suspects.js';
import { OCTOPUS_MISTAKES } from './catalogue.js';
import type { PrintedGrid } from './printed-grids.js';
import { Replay } from './replay.js';
import { REPLAY_BUDGET } from './replayer.js';
import { RIGHT, type SolverModel } from './solver-model.js';

export type Difference =
  | { readonly matches: true; readonly lastStep: number }
  | {
      readonly matches: false;
      readonly printed: PrintedGrid;
      readonly expected: Grid;
      /** The first cell that differs, in reading order. */
      readonly cell: number;
      readonly mistakes: readonly Finding[];
      /** False if the grid was too large to replay under every mistake. */
      readonly complete: boolean;
    };

/** The first wrong grid often fits several mistakes. A few more tell them apart. */
const GRIDS_AS_EVIDENCE = 20;
const CORNER = 60;
const LARGE = 100_000;
const MOST_STEPS_AHEAD = 10_000;

function firstDifference(printed: readonly number[], energy: ArrayLike<number>): number {
  return printed.findIndex((level, cell) => level !== energy[cell]);
}

/** A large grid allows few replays, so they go to the suspects that get most of its corner right. */
function fitsCorner(start: Grid, { step, energy }: PrintedGrid, model: SolverModel): boolean {
  const width = Math.min(start.width, CORNER);
  const height = Math.min(start.height, CORNER);
  const inWhole = (cell: number): number => Math.floor(cell / width) * start.width + (cell % width);
  const corner = Uint8Array.from(
    { length: width * height },
    (_, cell) => start.energy[inWhole(cell)],
  );
  const after = new Replay({ width, height, energy: corner }, model).energyAfter(step);
  const core = [...corner.keys()].filter(
    (cell) => cell % width < CORNER / 3 && cell < (width * CORNER) / 3,
  );
  return 20 * core.filter((cell) => after[cell] !== energy[inWhole(cell)]).length <= core.length;
}

function* explain(start: Grid, evidence: readonly PrintedGrid[]): Work<Found<SolverModel>> {
  let spent = 0;
  return yield* findSuspects(mistakesOfPart(OCTOPUS_MISTAKES, undefined), ({ changes }) => {
    if (spent + evidence[0].step * start.energy.length > REPLAY_BUDGET) return undefined;
    const model = { ...RIGHT, ...changes };
    if (start.energy.length > LARGE && !fitsCorner(start, evidence[0], model)) return undefined;
    const replay = new Replay(start, model);
    const fits = evidence.every(
      ({ step, energy }) => firstDifference(energy, replay.energyAfter(step)) < 0,
    );
    spent += (replay.steps + 1) * start.energy.length;
    return fits;
  });
}

/** How many more steps make `grid` into the printed one, if some do. */
function* stepsUntil(grid: Grid, printed: readonly number[]): Work<number | undefined> {
  const stepper = chooseStepper(grid, PUZZLE_RULES);
  const most = Math.min(
    MOST_STEPS_AHEAD,
    Math.max(PART_1_STEPS, (5 * REPLAY_BUDGET) / grid.energy.length),
  );
  const zeros = printed.filter((level) => level === 0).length;
  for (let ahead = 1; ahead <= most; ahead++) {
    // The cells that have just flashed are the zeros, so most steps need no closer look.
    if (finish(stepper.step()) === zeros && firstDifference(printed, stepper.grid().energy) < 0)
      return ahead;
    yield { task: 'looking for this grid in later steps', done: ahead, total: most };
  }
  return undefined;
}

/** Finds where a solver's printed grids first leave the rules, and which known mistake does that. */
export function* diffGrids(start: Grid, grids: Iterable<PrintedGrid>): Work<Difference> {
  let expected = copyGrid(start);
  let lastStep = 0;
  let skipped = 0;
  let count = 0;
  let cell = -1;
  const evidence: PrintedGrid[] = [];
  const advanceTo = function* (step: number): Work<void> {
    if (step === lastStep + 1) takeStep(expected);
    else expected = (yield* runFully(expected, BigInt(step - lastStep))).grid;
    lastStep = step;
  };

  for (const { step, energy, hasHeading } of grids) {
    const printed = {
      step: hasHeading ? Math.max(step, lastStep + 1) : step + skipped,
      energy,
      hasHeading,
    };
    count++;
    if (cell < 0) {
      yield* advanceTo(printed.step);
      cell = firstDifference(energy, expected.energy);
      // Without a heading, nothing says that it is the very next step.
      const ahead = cell >= 0 && !hasHeading ? yield* stepsUntil(expected, energy) : undefined;
      if (ahead !== undefined) {
        yield* advanceTo(lastStep + ahead);
        skipped += ahead;
        cell = -1;
      }
      if (hasHeading) skipped = 0;
    }
    if (cell >= 0 && evidence.length < GRIDS_AS_EVIDENCE) evidence.push(printed);
    yield { task: 'comparing', done: printed.step };
  }
  if (cell < 0) return { matches: true, lastStep };

  let found = yield* explain(start, evidence);
  // A lone grid without a heading is most likely the one at the end of part 1.
  if (count === 1 && !evidence[0].hasHeading && found.fitting.length === 0) {
    const last = { ...evidence[0], step: PART_1_STEPS };
    const atTheEnd = yield* explain(start, [last]);
    if (atTheEnd.fitting.length > 0) {
      yield* advanceTo(PART_1_STEPS);
      found = atTheEnd;
      evidence[0] = last;
      cell = firstDifference(last.energy, expected.energy);
    }
  }
  const mistakes = found.fitting.flatMap((suspect) => findingsOf(suspect, null));
  return {
    matches: false,
    printed: evidence[0],
    expected,
    cell,
    mistakes,
    complete: found.complete,
  };
}
