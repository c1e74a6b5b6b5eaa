import { finish } from '../../base/work.js';
import { formatGrid, type Grid } from '../../octopus/grid.js';
import { randomGrid } from '../../octopus/random.js';
import { partOne, solveGrid } from '../../octopus/solver.js';
import type { Example, Part } from '../mistake.js';
import type { Replayer } from '../replayer.js';
import { OCTOPUS_MISTAKES } from './catalogue.js';
import { Replay } from './replay.js';
import { RIGHT, type SolverModel } from './solver-model.js';

/** Many mistaken grids never sync, and no puzzle grid takes this long. */
const MOST_STEPS = 2100;
/** Cell steps for all replays together. It is reached only on grids far larger than the puzzle's. */
export const REPLAY_BUDGET = 2e8;
const EXAMPLE_SIDES = [3, 4, 5, 10];
const TRIES_FOR_EACH_SIDE = 40;

function findExample(model: SolverModel, part: Part): Example | null {
  for (const side of EXAMPLE_SIDES) {
    for (let seed = 0; seed < TRIES_FOR_EACH_SIDE; seed++) {
      const grid = randomGrid(side, side, seed);
      const { part1, fate } = finish(solveGrid(grid));
      // The user's solver may do both parts, so the example must not hang it.
      if (fate.fate !== 'sync') continue;
      const right = part === 1 ? part1 : fate.step;
      const wrong = new Replay(grid, model).answer(part, model, 300);
      if (wrong !== null && wrong !== right) return { input: formatGrid(grid), right, wrong };
    }
  }
  return null;
}

export function octopusReplayer(grid: Grid, part: Part): Replayer<SolverModel> {
  // Mistakes in counting share the replay of the mistake in stepping that they come with.
  const replays = new Map<string, Replay>();
  const cells = grid.energy.length;
  return {
    catalogue: OCTOPUS_MISTAKES,
    *rightAnswer() {
      if (part === 1) return yield* partOne(grid);
      const { fate } = yield* solveGrid(grid);
      return fate.fate === 'sync' ? fate.step : fate.fate === 'never' ? 'none' : 'undecided';
    },
    gives(changes, answer) {
      const model = { ...RIGHT, ...changes };
      if (part === 2 && (model.cap ? BigInt(model.cap.prints) !== answer : answer > MOST_STEPS))
        return false;
      const mostSteps = part === 1 ? 0 : Number(answer) + 1;
      const spent = [...replays.values()].reduce((sum, { steps }) => sum + (steps + 50) * cells, 0);
      if (spent + (mostSteps + 200) * cells > REPLAY_BUDGET) return undefined;

      const key = [model.flashesAt, model.offsets, model.edges, model.cascade].join();
      const replay = replays.get(key) ?? new Replay(grid, model);
      replays.set(key, replay);
      return replay.answer(part, model, mostSteps) === answer;
    },
    example: (changes) => findExample({ ...RIGHT, ...changes }, part),
  };
}
