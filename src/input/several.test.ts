import { describe, expect, it } from 'vitest';
import { readPuzzle } from './read.js';

const SMALL = '483\n127\n965';
const LARGE = '4831\n1270\n0965\n5528';
const EXAMPLE = '1,5,6,0,99,20,22';
const REAL = '1,0,0,3,2,3,9,0,99,7';

describe('a file with two inputs', () => {
  it.each([
    [`${LARGE}\n\n${LARGE}`, 'two grids, on lines 1–4 and 6–9'],
    [
      `Example:\n${SMALL}\nMine:\n${LARGE}\n`.replaceAll('\n', '\r\n'),
      'two grids, on lines 2–4 and 6–9',
    ],
    [`\`\`\`\n${SMALL}\n\`\`\`\n\`\`\`\n${SMALL}\n\`\`\``, 'two grids, on lines 2–4 and 7–9'],
    [`${EXAMPLE}\n${REAL}\n`, 'two programs, on lines 1 and 2'],
    [`${REAL}\n${REAL}\n${REAL}`, '3 programs, on lines 1, 2 and 3'],
    [`1,5,6,0,\n99,\n20,22\n\n# mine\n${REAL}`, 'two programs, on lines 1–3 and 6'],
    [`${EXAMPLE},\n\n${REAL}`, 'two programs, on lines 1 and 3'],
    ['["12", "34"]\n["56", "78"]', 'two grids, on lines 1 and 2'],
    ['12\n\n34\n\n\n\n56\n\n78', 'two grids, on lines 1–3 and 7–9'],
    [`1002,4,3,4,33\n${REAL}`, 'two programs, on lines 1 and 2'],
    [`${LARGE}\n\n4831`, 'two grids, on lines 1–4 and 6'],
    [`${LARGE}\n\n${REAL}`, 'two inputs, on lines 1–4 and 6'],
    ['3,0,4,0,99\n104,1,104,2,99', 'two programs, on lines 1 and 2'],
  ])('is refused: %j', (text, message) => expect(() => readPuzzle(text)).toThrow(message));

  it.each([
    [LARGE.replaceAll('\n', '\n\n'), LARGE],
    ['4831\n1270\n\n0965\n5528', LARGE],
    [`${EXAMPLE},\n${REAL}`, `${EXAMPLE},${REAL}`],
    ['1,0,0,3\n\n2,3,9,0\n99\n7', REAL],
    ['1,99,0,3,1,0,0,3\n2,3,9,0,99,7', '1,99,0,3,1,0,0,3,2,3,9,0,99,7'],
  ])('is not seen in %j', (text, plain) => expect(readPuzzle(text)).toEqual(readPuzzle(plain)));
});

it.each([
  [1, SMALL],
  [5, LARGE],
])('gives the one of two inputs that starts on line %i', (line, grid) =>
  expect(readPuzzle(`${SMALL}\n\n${LARGE}`, undefined, line)).toEqual(readPuzzle(grid)),
);

it.each([
  ['4831270965\n'.repeat(20), [{ note: 'two puzzle grids tall' }]],
  ['4831270965\n'.repeat(13), [{ note: 'two puzzle grids tall' }]],
  [`1234567890\n${'4831270965\n'.repeat(10)}`, [{ note: 'counts up', first: 'row' }]],
  ['0,4\n1,8\n2,3\n3,1\n4,2', [{ note: 'counts up', first: 'column' }]],
  ['4831270965\n'.repeat(10), []],
])('notes a grid that may be meant otherwise: %j', (text, notes) =>
  expect(readPuzzle(text).notes).toEqual(notes),
);

it('says so when the only data is commented out', () =>
  expect(() => readPuzzle(`# ${REAL}\n`)).toThrow('only numbers here are in a comment'));

describe("a spreadsheet's cells", () => {
  it.each([
    ['####\n1270\n0965', 1],
    ['4831\r\n####\r\n####\r\n5528', 2],
    ['4831\n\n####\n\n5528', 3],
    ['4831\n1270\n####\n', 3],
    ['104\n###\n99', 2],
    ['Day 11\n####\n1270', 2],
    ['48\n##\n12', 2],
    ['104,1,104,###\n99', 1],
    ['104\t1\n###\t2\n99', 2],
  ])('are missed when they show hashes: %j', (text, line) =>
    expect(() => readPuzzle(text)).toThrow(new RegExp(`^line ${line}, .*hashes`)),
  );

  it.each([
    `#####\n# Day 11\n#####\n${SMALL}`,
    `### Day 11\n${SMALL}\n\n######`,
    `<!-- my\nnotes -->\n${SMALL}\n<!-- end -->`,
  ])('are not seen in the comments of %j', (text) =>
    expect(readPuzzle(text)).toEqual(readPuzzle(SMALL)),
  );

  it('may have thousands commas inside their quotes', () => {
    expect(readPuzzle('104,"-1,234,567",99').program).toEqual([104, -1_234_567, 99]);
    expect(readPuzzle('"104,100"').program).toEqual([104, 100]);
    expect(readPuzzle('"4,831"\n"1,270"').grid).toEqual(readPuzzle('4831\n1270').grid);
  });
});
