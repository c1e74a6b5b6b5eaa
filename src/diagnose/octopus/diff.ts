import type { Work } from '../../base/work.js';
import { copyGrid, type Grid } from '../../octopus/grid.js';
import { step as takeStep } from '../../octopus/rules.js';
import { runFully } from '../../octopus/solver.js';
import { findingsOf, isCovered, suspects, type Finding, type Suspect } from '../mistake.js';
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
    };

/** The first wrong grid often fits several mistakes. A few more tell them apart. */
const GRIDS_AS_EVIDENCE = 20;

function* explain(start: Grid, evidence: readonly PrintedGrid[]): Work<Finding[]> {
  const all = suspects(OCTOPUS_MISTAKES);
  const cost = (evidence[evidence.length - 1].step + 50) * start.energy.length;
  const fitting: Suspect<SolverModel>[] = [];
  for (const [done, suspect] of all.slice(0, REPLAY_BUDGET / cost).entries()) {
    if (isCovered(suspect, fitting)) continue;
    const replay = new Replay(start, { ...RIGHT, ...suspect.changes });
    const fits = evidence.every(({ step, energy }) =>
      replay.energyAfter(step).every((level, cell) => level === energy[cell]),
    );
    if (fits) fitting.push(suspect);
    yield { task: 'replaying mistakes', done, total: all.length };
  }
  return fitting.flatMap((suspect) => findingsOf(suspect, null));
}

/** Finds where a solver's printed grids first leave the rules, and which known mistake does that. */
export function* diffGrids(start: Grid, trace: Iterable<PrintedGrid>): Work<Difference> {
  let expected = copyGrid(start);
  let lastStep = 0;
  let cell = -1;
  const evidence: PrintedGrid[] = [];
  for (const printed of trace) {
    if (cell < 0) {
      if (printed.step === lastStep + 1) takeStep(expected);
      else expected = (yield* runFully(expected, BigInt(printed.step - lastStep))).grid;
      lastStep = printed.step;
      cell = printed.energy.findIndex((level, at) => level !== expected.energy[at]);
    }
    if (cell >= 0 && evidence.length < GRIDS_AS_EVIDENCE) evidence.push(printed);
    yield { task: 'comparing', done: printed.step };
  }
  if (cell < 0) return { matches: true, lastStep };
  return {
    matches: false,
    printed: evidence[0],
    expected,
    cell,
    mistakes: yield* explain(start, evidence),
  };
}
