import countdown from '../../examples/countdown.asm?raw';
import greeter from '../../examples/greeter.asm?raw';
import day2 from '../../examples/intcode.txt?raw';
import never from '../../examples/octopus-never.txt?raw';
import syncs from '../../examples/octopus.txt?raw';
import { assembleSource } from '../intcode/assembly/assemble.js';
import { formatGrid } from '../octopus/grid.js';
import { randomGrid } from '../octopus/random.js';

export const FIRST_EXAMPLES = { octopus: syncs, intcode: day2 };

export const EXAMPLES: Readonly<Record<string, string>> = {
  'Grid that syncs': syncs,
  'Grid that never syncs': never,
  'Large grid, 128×128': formatGrid(randomGrid(128, 128, 1)),
  'Day 2 program': day2,
  'Two instructions': '1,9,10,12,2,12,11,0,99,4,3,6,0\n',
  'Countdown, with input': `${assembleSource(countdown).cells.join()}\n`,
  'Greeter, in ASCII': `${assembleSource(greeter).cells.join()}\n`,
};

export const exampleNamed = (text: string): string | undefined =>
  Object.keys(EXAMPLES).find((name) => EXAMPLES[name] === text);
