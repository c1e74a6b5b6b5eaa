import type { Value } from '../../base/value.js';
import { runPartOne } from '../../intcode/day2/part-one.js';
import { puzzleProgram } from '../../intcode/day2/puzzle-program.js';
import { PAIRS } from '../../intcode/day2/tries.js';
import { searchPairs } from '../../intcode/day2/search.js';
import { seededRandom } from '../../base/random.js';
import type { Replayer } from '../replayer.js';
import type { Example, Part } from '../mistake.js';
import { INTCODE_MISTAKES, RIGHT, type SolverModel } from './catalogue.js';
import { mayFind, replay } from './replay.js';

/** Cells copied by one replayed search. Past this, it would take more than some seconds. */
const SEARCH_BUDGET = 2e8;
const EXAMPLE_TRIES = 5;

function findExample(model: SolverModel, part: Part): Example | null {
  for (let seed = 0; seed < EXAMPLE_TRIES; seed++) {
    // Part 2 reads the cells at every noun and verb, so its example needs a hundred of them.
    const program = puzzleProgram(seededRandom(seed), 0, part === 1 ? 0 : 100);
    const [right, wrong] = [RIGHT, model].map((solver) => replay(program, part, solver));
    if (right !== null && wrong !== right) return { input: `${program.join()}\n`, right, wrong };
  }
  return null;
}

export function intcodeReplayer(program: readonly Value[], part: Part): Replayer<SolverModel> {
  return {
    catalogue: INTCODE_MISTAKES,
    *rightAnswer() {
      const { result, stop } = yield* runPartOne(program);
      if (part === 1)
        return result !== undefined
          ? BigInt(result)
          : stop.status === 'fault'
            ? 'none'
            : 'undecided';
      const search = yield* searchPairs(program);
      return search.outcome === 'found' ? search.answer : search.outcome;
    },
    gives(changes, answer) {
      const model = { ...RIGHT, ...changes };
      if (part === 2 && program.length * PAIRS > SEARCH_BUDGET) return undefined;
      return (
        (part === 1 || mayFind(program, model, answer)) && replay(program, part, model) === answer
      );
    },
    example: (changes) => findExample({ ...RIGHT, ...changes }, part),
  };
}
