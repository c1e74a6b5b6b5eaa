import type { Value } from '../../input/value.js';
import { runPartOne } from '../../intcode/part-one.js';
import { puzzleProgram } from '../../intcode/puzzle-program.js';
import { PAIRS } from '../../intcode/search/attempt.js';
import { searchPairs } from '../../intcode/search/search.js';
import { seededRandom } from '../../random.js';
import type { Inquiry } from '../inquiry.js';
import type { Example, Part } from '../mistake.js';
import { INTCODE_MISTAKES, RIGHT, type Habits } from './catalogue.js';
import { mayFind, replay } from './replay.js';

/** Cells copied by one replayed search. Past this, it would take more than some seconds. */
const SEARCH_BUDGET = 2e8;
const EXAMPLE_TRIES = 5;

function findExample(habits: Habits, part: Part): Example | null {
  for (let seed = 0; seed < EXAMPLE_TRIES; seed++) {
    // Part 2 reads the cells at every noun and verb, so its example needs a hundred of them.
    const program = puzzleProgram(seededRandom(seed), 0, part === 1 ? 0 : 100);
    const [right, wrong] = [RIGHT, habits].map((solver) => replay(program, part, solver));
    if (right !== null && wrong !== right) return { input: `${program.join()}\n`, right, wrong };
  }
  return null;
}

export function intcodeInquiry(program: readonly Value[], part: Part): Inquiry<Habits> {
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
      const habits = { ...RIGHT, ...changes };
      if (part === 2 && program.length * PAIRS > SEARCH_BUDGET) return undefined;
      return (
        (part === 1 || mayFind(program, habits, answer)) && replay(program, part, habits) === answer
      );
    },
    example: (changes) => findExample({ ...RIGHT, ...changes }, part),
  };
}
