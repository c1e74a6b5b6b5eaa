// Proves that a grid has entered its cycle without waiting for the cycle to come round.
//
// The wave in which a cell flashes depends only on its neighbourhood's waves in this step and the
// last ten, and that local rule has a single solution. So if every cell's waves repeat, and each
// neighbourhood has been seen in all of its phases, the repeating pattern obeys the rule for ever, and
// is the grid's future. See docs/never.md.
import type { Progress, Work } from '../../base/work.js';
import { chooseRecorder } from '../choose-stepper.js';
import { SLICE_COST, type Simulation } from '../simulation.js';
import { FlashLog } from './flash-log.js';
import { Motifs } from './motifs.js';
import { Neighbourhoods } from './neighbourhoods.js';
import { OpenCells } from './open-cells.js';
import { Pattern, type Rhythm } from './pattern.js';
import { lcm } from './periods.js';

/** Ten steps at each end may hold no flash of a cell, and the rule looks ten steps back. */
export const MARGIN = 30;
/** The proof takes about 70 bytes a cell before the first event. */
export const MOST_CELLS = 2 ** 24;
/** Roughly what recording and logging cost for each cell and step, in nanoseconds. */
export const RECORDED_CELL_COST = 9;
/** Open cells are followed no further than this. */
const MOST_STEPS = 2 ** 22;
const CELLS_IN_SLICE = 2 ** 14;
const TASK = 'looking for a cycle';

/** Proves each open cell whose neighbourhood has repeated for long enough, in its records after step `since`. */
function* closeCells(
  open: OpenCells,
  around: Neighbourhoods,
  motifs: Motifs,
  log: FlashLog,
  since: number,
  progress: Progress,
): Work<void> {
  const { cells, count, openedAt, now } = open;
  const { periods } = motifs;
  for (let at = 0; at < count; at++) {
    const cell = cells[at];
    const from = Math.max(since, openedAt[cell]);
    if (!open.isBound(cell)) motifs.guess(cell, log, from, now, now - from - MARGIN);
    if ((at + 1) % CELLS_IN_SLICE === 0) yield progress;
  }
  let kept = 0;
  for (let at = 0; at < count; at++) {
    const cell = cells[at];
    let phases = periods[cell];
    let from = Math.max(since, openedAt[cell]);
    for (let each = around.find(cell); each-- > 0 && phases > 0 && phases <= now;) {
      const neighbour = around.found[each];
      const period = periods[neighbour];
      if (period !== phases) phases = period === 0 ? 0 : lcm(phases, period);
      if (openedAt[neighbour] > from) from = openedAt[neighbour];
    }
    if (phases === 0 || phases > now - from - MARGIN) {
      cells[at] = cells[kept];
      cells[kept++] = cell;
    }
    if ((at + 1) % CELLS_IN_SLICE === 0) yield progress;
  }
  open.keep(kept);
}

/** The motifs count steps from `start`. Energies depend on the flashes alone, so the waves are dropped. */
function* patternOf(
  motifs: Motifs,
  around: Neighbourhoods,
  start: number,
  progress: Progress,
): Work<Pattern> {
  const rhythms: Rhythm[] = [];
  const known = new Map<string | number, number>();
  const rhythmOfCell = new Uint32Array(around.cells);
  for (let cell = 0; cell < rhythmOfCell.length; cell++) {
    const only = motifs.onlyGap(cell);
    const gaps = only ? undefined : motifs.gapsOf(cell);
    const period = gaps ? gaps.reduce((steps, gap) => steps + gap) : only;
    let beat = (start + motifs.lastStep(cell)) % period;
    const key = gaps && gaps.length > 1 ? `${beat}:${gaps.join()}` : 16 * beat + period;
    let index = known.get(key);
    if (index === undefined) {
      const beats = new Uint8Array(period);
      for (const gap of gaps ?? [only]) {
        beat = (beat + gap) % period;
        beats[beat] = 1;
      }
      index = rhythms.length;
      rhythms.push({ beats, cells: 0 });
      known.set(key, index);
    }
    rhythms[index].cells++;
    rhythmOfCell[cell] = index;
    if ((cell + 1) % CELLS_IN_SLICE === 0) yield progress;
  }
  const { width, height } = around.size;
  return new Pattern({ width, height, rhythms, rhythmOfCell }, around);
}

/**
 * Records `window` steps of the simulation, and then follows the cells that those leave open, for as
 * much work as `lookAhead` whole steps are. The pattern is the grid's future, but may begin later.
 */
export function* prove(
  simulation: Simulation,
  window: number,
  lookAhead: number,
): Work<Pattern | undefined> {
  const { stepper, cells, steps: start } = simulation;
  const log = new FlashLog(cells);
  const recorder = chooseRecorder(stepper.grid(), stepper.rules, window);
  const stepsInSlice = Math.ceil(SLICE_COST / RECORDED_CELL_COST / cells);
  for (let step = 1; step <= window && !simulation.synced; step++) {
    simulation.count(recorder.step(step, log));
    if (step % stepsInSlice === 0) yield simulation.progress(TASK);
  }
  const { width, height, energy } = recorder.grid();
  stepper.load({ width, height, energy });
  if (simulation.synced) return undefined;

  const progress = simulation.progress(TASK);
  const around = new Neighbourhoods({ width, height }, stepper.rules);
  const motifs = new Motifs(cells);
  const open = new OpenCells(around, motifs, log, energy, window);
  const canGoOn = (): boolean => open.work < lookAhead * cells && open.now < MOST_STEPS;
  while (!log.overflowed) {
    // The oldest records are dropped, since some cells may not have settled then.
    yield* closeCells(open, around, motifs, log, Math.floor((open.now - window) / 4), progress);
    if (open.count === 0) return yield* patternOf(motifs, around, start, progress);
    if (!canGoOn()) break;
    let sliceEnd = 0;
    const nextCheck = open.now * 1.4;
    while (open.now < nextCheck && canGoOn()) {
      open.step();
      if (open.work < sliceEnd) continue;
      sliceEnd = open.work + SLICE_COST / RECORDED_CELL_COST;
      yield progress;
    }
  }
  return undefined;
}
