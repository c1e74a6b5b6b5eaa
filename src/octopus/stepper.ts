import { copyGrid, type Grid } from './grid.js';
import { step, type Rules } from './rules.js';

/** Something that holds a grid and can step it: the plain rules, or a kernel. */
export interface Stepper {
  readonly rules: Rules;
  /** Roughly what a step costs, in nanoseconds. It sizes slices and budgets. */
  readonly stepCost: number;
  /** Replaces the grid with one of the same size. */
  load(grid: Grid): void;
  grid(): Grid;
  /** Takes a step and counts its flashes. Yields only while it waits for another thread. */
  step(): Generator<void, number, void>;
  release(): void;
}

const PLAIN_CELL_COST = 50;

export function plainStepper(start: Grid, rules: Rules): Stepper {
  let grid = copyGrid(start);
  return {
    rules,
    stepCost: 200 + PLAIN_CELL_COST * grid.energy.length,
    load(next) {
      grid = copyGrid(next);
    },
    grid: () => copyGrid(grid),
    // eslint-disable-next-line require-yield
    *step() {
      return step(grid, rules);
    },
    release: () => undefined,
  };
}
