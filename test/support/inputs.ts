import { seededRandom } from '../../src/base/random.js';
import { puzzleProgram } from '../../src/intcode/day2/puzzle-program.js';
import { assemble } from '../../src/intcode/index.js';

const program = (source) => assemble(source.replaceAll('|', '\n')).join();

/** Syncs at step 203, and has 1,652 flashes in part 1. */
export const MY_GRID =
  '1777713635\n4726477453\n8651238227\n1734186838\n4261137253\n6643525227\n6568843511\n7348111474\n4514176158\n8226577532\n';
export const MY_DAY_2 = puzzleProgram(seededRandom(5)).join();
/** Answers each line with the same line in capitals. */
export const SHOUTER = program(
  `ask: out '?' | out 10 | next: in [c] | eq [c], 10, [t] | jnz [t], end | add [c], -32, [c] | out [c] | jz 0, next
   end: out 10 | jz 0, ask | c: data 0 | t: data 0`,
);
export const DOUBLER = program(
  'add 0, 0, [n] | top: in [n] | mul [n], 2, [n] | out [n] | jz 0, top | n: data 0',
);
export const ENDLESS = program('add [0], [0], [n] | top: add [n], 1, [n] | jz 0, top | n: data 0');
/** Each step goes to the reference engine, so that a far step takes seconds to reach. */
export const SLOW = program(`out 1 | top: add [n], 1, [n] | jz 0, top | n: data ${2n ** 70n}`);
export const counter = (from, count) =>
  program(
    `top: out [n] | add [n], 1, [n] | add [left], -1, [left] | jnz [left], top | halt | n: data ${from} | left: data ${count}`,
  );
