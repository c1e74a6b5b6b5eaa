// Everything that can take long. The page starts one of these for each kind of job.
import { expose } from 'comlink';
import type { Value } from '../../base/value.js';
import type { Part } from '../../diagnose/mistake.js';
import { explainAnswer } from '../../diagnose/why.js';
import { InputError } from '../../input/errors.js';
import { readPuzzle, type Puzzle, type PuzzleInput } from '../../input/read.js';
import { Debugger } from '../../intcode/debugger/debugger.js';
import type { Session } from '../../intcode/debugger/session.js';
import type { Grid } from '../../octopus/grid.js';
import type { ThreadPool } from '../../octopus/kernel/threads.js';
import { Timeline } from '../../octopus/timeline.js';
import { solvePartOne, solvePuzzle } from '../../solve/solve.js';
import { Driver, type Report } from './drive.js';
import { frameAt, type GridPlace } from './grid-frames.js';
import { poolFor } from './pool.js';
import { mapPlane, recordRace } from './search-race.js';

/** An `InputError` as plain data, which unlike an error keeps its fields when it is posted. */
export interface Problem {
  readonly message: string;
  readonly line?: number | undefined;
  readonly column?: number | undefined;
}

const LOOK_AHEAD = 2000;

let report: Report | undefined;
const driver = new Driver(({ task, done, total }) => report?.({ task, done, total }));
let timeline: Timeline;
let pool: ThreadPool | undefined;
let session: Debugger;

const engine = {
  reportTo: (listener: Report): void => void (report = listener),
  cancel: (): void => driver.cancel(),

  read(text: string, puzzle?: Puzzle): PuzzleInput | Problem {
    try {
      return readPuzzle(text, puzzle);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { message: error.message, line: error.line, column: error.column };
    }
  },
  partOne: (input: PuzzleInput) => driver.drive(solvePartOne(input)),
  solve(input: PuzzleInput) {
    const pool = input.puzzle === 'octopus' ? poolFor(input.grid, driver) : undefined;
    return driver.drive(solvePuzzle(input, { pool }));
  },
  why: (input: PuzzleInput, part: Part, answer: bigint) =>
    driver.drive(explainAnswer(input, part, answer)),

  loadGrid(grid: Grid): void {
    driver.cancel();
    timeline = new Timeline(grid);
    pool = poolFor(grid, driver);
  },
  frame: (place: GridPlace, cell?: number) => driver.drive(frameAt(timeline, place, cell, pool)),
  flashesAfter: (step: bigint, count: number) => driver.drive(timeline.flashesAfter(step, count)),

  loadProgram(program: readonly Value[], start: Session): void {
    driver.cancel();
    session = new Debugger(program, start);
    // A look ahead gives the timeline its length, which for a short program is the whole run.
    session.seek(LOOK_AHEAD).next();
  },
  state: (selected?: number) => session.view(selected),
  seek: (step: number) => driver.drive(session.seek(step)),
  run(points: Session) {
    session.setPoints(points);
    return driver.drive(session.run());
  },
  input(values: readonly Value[]): void {
    driver.cancel();
    session.input(values);
  },
  edit(address: number, value: Value): void {
    driver.cancel();
    session.edit(address, value);
  },
  lastWriter: (address: number) => driver.drive(session.lastWriter(address)),

  plane: (program: readonly Value[]) => driver.drive(mapPlane(program)),
  race: (program: readonly Value[], target: Value) => driver.drive(recordRace(program, target)),
};

export type Engine = typeof engine;
expose(engine);
