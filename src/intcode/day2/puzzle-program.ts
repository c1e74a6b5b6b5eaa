// Makes day 2 programs of our own: a chain of sums and products that comes to
// factor × noun + verb + offset, with the offset chosen so that one pair hits the target.
import type { Random } from '../../base/random.js';
import { PUZZLE_TARGET } from './search.js';
import type { Pair } from './tries.js';

const ADD = 1;
const MULTIPLY = 2;
/** The constants 0 to 9 follow the halt, and then the offset. */
const OFFSET = 10;
/** The verb's cell, as opposed to a constant. */
const VERB = -1;

interface Shape {
  /** How many idle additions to mix in. */
  readonly padding?: number;
  /** The fewest cells. */
  readonly cells?: number;
  /** The pair that hits the target; by default a random one. */
  readonly pair?: Pair | undefined;
}

export function puzzleProgram(
  random: Random,
  { padding = 18, cells = 100, pair }: Shape = {},
): number[] {
  const usual = { noun: 13 + random(87), verb: random(100) };
  const { noun, verb } = pair ?? usual;
  // The chain is sized for a noun that is not small, or other nouns would give huge results.
  const sizedFor = Math.max(noun, usual.noun);
  const links: [opcode: number, constant: number][] = [];
  let factor = 1;
  let result = sizedFor;
  let idle = padding;
  let isRoomy = true;
  while (isRoomy || idle > 0) {
    const constant = (padding > 0 ? 2 : 6) + random(4);
    if (idle > 0 && (!isRoomy || random(3) > 0)) {
      links.push([ADD, constant]);
      result += constant;
      idle--;
    } else if (result * constant < PUZZLE_TARGET - 1000 && (padding > 0 || factor < 100)) {
      links.push([MULTIPLY, constant]);
      factor *= constant;
      result *= constant;
    } else {
      isRoomy = false;
    }
  }
  links.push([ADD, VERB], [ADD, OFFSET]);

  const constantsAt = 4 * (links.length + 1) + 1;
  const program = [ADD, 0, 0, 3];
  links.forEach(([opcode, constant], index) => {
    const operands = [
      index === 0 ? 1 : program.length - 1,
      constant === VERB ? 2 : constantsAt + constant,
    ];
    if (random(2)) operands.reverse();
    // Each link keeps its result in its own last cell, which has done its job by then.
    program.push(opcode, ...operands, index === links.length - 1 ? 0 : program.length + 3);
  });
  program.push(
    99,
    0,
    1,
    2,
    3,
    4,
    5,
    6,
    7,
    8,
    9,
    PUZZLE_TARGET - (result - factor * (sizedFor - noun)) - verb,
  );
  while (program.length < cells) program.push(0);
  return program;
}
