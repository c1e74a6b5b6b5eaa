// Proves that a grid has entered its cycle without waiting for the cycle to come round.
//
// The wave in which a cell flashes depends only on its 3×3 neighbourhood's waves in this step and
// the last ten, and that local rule has a single solution. So if every cell's waves repeat, and the
// window is long enough to have shown each neighbourhood in all of its phases, the repeating
// pattern obeys the rule for ever, and is the grid's future. See docs/never.md.
import type { Progress, Work } from '../../base/work.js';
import { chooseRecorder } from '../choose-stepper.js';
import type { Grid } from '../grid.js';
import { forEachNeighbour } from '../rules.js';
import { SLICE_COST, type Simulation } from '../simulation.js';
import { FlashLog, gapOf } from './flash-log.js';
import { Pattern, type Rhythm } from './pattern.js';
import { lcm, shortestPeriod } from './periods.js';

/** Ten steps at each end may hold no flash of a cell, and the rule looks ten steps back. */
export const MARGIN = 30;
/** Recording and logging take 25 bytes a cell before the first event. */
export const MOST_CELLS = 2 ** 24;
/** Roughly what recording and logging cost for each cell and step, in nanoseconds. */
export const RECORDED_CELL_COST = 9;
const CELLS_IN_SLICE = 2 ** 13;
const TASK = 'looking for a cycle';

/** A stretch of recorded steps. */
class Window {
  length = 0;
  readonly log: FlashLog;
  readonly #events: Int32Array;
  readonly #borders: Int32Array;

  constructor(
    private readonly grid: Grid,
    private readonly start: number,
    longest: number,
  ) {
    this.log = new FlashLog(grid.energy.length, longest);
    this.#events = new Int32Array(2 * longest);
    this.#borders = new Int32Array(2 * longest);
  }

  /** The events that the cell repeats, newest first. The next call overwrites them. */
  #motif(cell: number): Int32Array {
    const count = this.log.read(cell, this.#events);
    return this.#events.subarray(0, shortestPeriod(this.#events, count, this.#borders));
  }

  *showsEveryPhase(progress: Progress): Work<boolean> {
    const { grid } = this;
    const shown = this.length - MARGIN;
    const periods = new Int32Array(grid.energy.length);
    const periodOf = (cell: number): number =>
      (periods[cell] ||= this.#motif(cell).reduce((steps, event) => steps + gapOf(event), 0));
    let phases = 1;
    const include = (cell: number): void => {
      if (phases <= shown) phases = lcm(phases, periodOf(cell));
    };
    for (let cell = 0; cell < periods.length; cell++) {
      phases = periodOf(cell);
      forEachNeighbour(grid, cell, include);
      if (phases > shown) return false;
      if ((cell + 1) % CELLS_IN_SLICE === 0) yield progress;
    }
    return true;
  }

  /** The steps between the cell's flashes. Energies depend on these alone, which may repeat sooner than the waves. */
  #gaps(cell: number): Int32Array {
    const { length } = this.#motif(cell);
    const twice = this.#events;
    for (let at = 0; at < length; at++) twice[at + length] = twice[at] = gapOf(twice[at]);
    return twice.subarray(0, shortestPeriod(twice, 2 * length, this.#borders));
  }

  *pattern(progress: Progress): Work<Pattern> {
    const rhythms: Rhythm[] = [];
    const known = new Map<string, number>();
    const rhythmOfCell = new Uint32Array(this.grid.energy.length);
    for (let cell = 0; cell < rhythmOfCell.length; cell++) {
      const gaps = this.#gaps(cell);
      const period = gaps.reduce((steps, gap) => steps + gap);
      let beat = (this.start + this.log.lastStep(cell)) % period;
      const key = `${beat}:${gaps.join()}`;
      let index = known.get(key);
      if (index === undefined) {
        const beats = new Uint8Array(period);
        for (const gap of gaps) beats[(beat = (beat + period - gap) % period)] = 1;
        known.set(key, (index = rhythms.push({ beats, cells: 0 }) - 1));
      }
      rhythms[index].cells++;
      rhythmOfCell[cell] = index;
      if ((cell + 1) % CELLS_IN_SLICE === 0) yield progress;
    }
    return new Pattern(this.grid, rhythms, rhythmOfCell);
  }
}

/**
 * Takes up to `longest` more steps while trying for the proof. It stops early at a sync, or with
 * the proven pattern, which holds from the simulation's last step on.
 */
export function* prove(simulation: Simulation, longest: number): Work<Pattern | undefined> {
  const grid = simulation.stepper.grid();
  const window = new Window(grid, simulation.steps, longest);
  const recorder = chooseRecorder(grid, longest);
  const stepsInSlice = Math.ceil(SLICE_COST / RECORDED_CELL_COST / simulation.cells);
  let nextCheck = Math.min(longest, MARGIN + 12);
  let pattern: Pattern | undefined;
  while (!pattern && window.length < longest) {
    simulation.count(recorder.step(++window.length, window.log));
    if (simulation.synced || window.log.overflowed) break;
    if (window.length % stepsInSlice === 0) yield simulation.progress(TASK);
    if (window.length < nextCheck) continue;
    nextCheck = Math.min(longest, Math.ceil(nextCheck * 1.2));
    const progress = simulation.progress(TASK);
    if (yield* window.showsEveryPhase(progress)) pattern = yield* window.pattern(progress);
  }
  simulation.stepper.load(recorder.grid());
  return pattern;
}
