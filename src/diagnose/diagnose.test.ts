import { describe, expect, it } from 'vitest';
import { intcode, octopus, stepGrid, toRows } from '../../test/support/solvers.js';
import { readPuzzle } from '../input/read.js';
import { puzzleProgram } from '../intcode/day2/puzzle-program.js';
import { seededRandom } from '../base/random.js';
import { finish } from '../base/work.js';
import { readAnswers } from './check/answers.js';
import { puzzleCases } from './check/puzzles.js';
import { INTCODE_MISTAKES } from './intcode/catalogue.js';
import { OCTOPUS_MISTAKES } from './octopus/catalogue.js';
import { diffGrids } from './octopus/diff.js';
import { readPrintedGrids } from './octopus/printed-grids.js';
import { explainAnswer } from './why.js';

const why = (text, part, answer) => finish(explainAnswer(readPuzzle(text), part, BigInt(answer)));
const GRIDS = puzzleCases('octopus', 4).map(({ text }) => text);
// A short program keeps every mistaken result exact in the solvers' floats.
const PROGRAMS = [
  ...puzzleCases('intcode', 4).map(({ text }) => text),
  puzzleProgram(seededRandom(9), 0).join(),
];

describe.each([
  ['octopus', OCTOPUS_MISTAKES, octopus, GRIDS],
  ['intcode', INTCODE_MISTAKES, intcode, PROGRAMS],
])('why, for %s', (_, catalogue, solver, inputs) => {
  it('accepts a right solver', () => {
    for (const text of inputs) {
      solver(text, []).forEach((answer, at) =>
        expect(why(text, at + 1, answer)).toMatchObject({ verdict: 'correct', mistakes: [] }),
      );
    }
  });

  it.each(catalogue.map(({ id }) => id))('finds %s', (id) => {
    let shown = 0;
    for (const text of inputs) {
      const [right, wrong] = [solver(text, []), solver(text, [id])];
      for (const part of [1, 2]) {
        if (!Number.isSafeInteger(wrong[part - 1]) || wrong[part - 1] === right[part - 1]) continue;
        const finding = why(text, part, wrong[part - 1]).mistakes.find(
          (mistake) => mistake.id === id,
        );
        expect(finding).toMatchObject({ together: null });
        const { input, right: confirmed, wrong: mistaken } = finding.example;
        expect(BigInt(solver(input, [])[part - 1])).toBe(confirmed);
        expect(mistaken).not.toBe(confirmed);
        shown++;
      }
      if (shown >= 2) break;
    }
    expect(shown).toBeGreaterThan(0);
  });

  it('names nothing for a number that no mistake gives', () => {
    for (const part of [1, 2]) {
      expect(why(inputs[0], part, 987_654_321)).toMatchObject({
        verdict: 'too high',
        mistakes: [],
      });
      expect(why(inputs[0], part, -7)).toMatchObject({ verdict: 'too low', mistakes: [] });
    }
  });
});

it('finds two mistakes together', () => {
  const { mistakes } = why(GRIDS[0], 1, octopus(GRIDS[0], ['no-diagonals', 'flash-at-nine'])[0]);
  expect(mistakes).toContainEqual(
    expect.objectContaining({ id: 'flash-at-nine', together: 'no-diagonals' }),
  );
});

describe('diff', () => {
  const [text] = GRIDS;
  const { grid } = readPuzzle(text);
  const diff = (trace) => finish(diffGrids(grid, readPrintedGrids(trace, grid)));
  const printed = (bugs, format, steps = 12) => {
    const rows = toRows(text);
    return Array.from(
      { length: steps },
      (_, at) => (stepGrid(rows, bugs), format(rows, at + 1)),
    ).join('\n');
  };
  const digits = (rows) => rows.map((row) => row.join('')).join('\n');

  it.each([
    ['bare grids', printed([], digits)],
    [
      'the start and headings',
      `Before any steps:\n${text}\n${printed([], (rows, step) => `After step ${step}:\n${digits(rows)}\n`)}`,
    ],
    ['headings from 0', printed([], (rows, step) => `--- step ${step - 1} ---\r\n${digits(rows)}`)],
    [
      'some steps only',
      printed([], (rows, step) => (step % 4 ? '' : `Step ${step}\n${digits(rows)}`)),
    ],
    [
      'summaries below',
      printed([], (rows, step) => `${digits(rows)}\nstep ${step}: 35 flashes\n17`),
    ],
    ['printed lists', printed([], (rows) => JSON.stringify(rows))],
    [
      'spaces and colours',
      printed([], (rows) =>
        rows.map((row) => row.join(' ').replaceAll('0', '\x1b[1m0\x1b[0m')).join('\n'),
      ),
    ],
  ])('passes a right trace with %s', (_, trace) =>
    expect(diff(trace)).toEqual({ matches: true, lastStep: 12 }),
  );

  it.each(OCTOPUS_MISTAKES.filter(({ part }) => !part).map(({ id }) => id))('explains %s', (id) => {
    const { matches, mistakes } = diff(printed([id], digits));
    expect([matches, mistakes.map((mistake) => mistake.id)]).toEqual([false, [id]]);
  });

  it('names the first wrong cell, and invents no mistake', () => {
    const trace = printed([], (rows, step) =>
      rows
        .map((row, y) =>
          row.map((cell, x) => (step === 3 && y === 1 && x === 4 ? 12 : cell)).join(' '),
        )
        .join('\n'),
    );
    expect(diff(trace)).toMatchObject({ printed: { step: 3 }, cell: 14, mistakes: [] });
  });

  it.each([
    ['hello', /found no 10×10 grid/],
    [text, /found no 10×10 grid/],
    [printed([], digits, 1).slice(0, 54), /ends after 5 rows/],
    [printed([], digits, 1).replace('\n', '\n1'), /line 2.*11 cells/],
    [printed([], digits, 1).replace(/\n./, '\n*'), /line 2, column 1/],
  ])('refuses trace %#', (trace, message) => expect(() => diff(trace)).toThrow(message));
});

describe("a solver's output", () => {
  it.each([
    'Part 1: 1656\nPart 2: 195\n',
    '1656\r\n195\r\n',
    '1656 195',
    '(1656, 195)',
    '1656,195',
    'Day 11\npart2=195 (0.3 ms)\npart1=1656 (12ms)',
    'Part One: after 100 steps there were 1,656 flashes\nPart Two: step 195',
    '\x1b[32mAnswer 1\x1b[0m\n1656\n\x1b[32mAnswer 2\x1b[0m\n195',
    'loaded 10 rows\n1656\n195\ndone in 3 s',
    'Part 1: cell 0 is 1656\nPart 2: noun=1, verb=95, 100 * noun + verb = 195',
  ])('is read from %j', (output) => expect(readAnswers(output, [1, 2])).toEqual([1656n, 195n]));

  it('may hold one part, or none', () => {
    expect(readAnswers('195\n', [2])).toEqual([195n]);
    expect(readAnswers('1656\n195\n', [2])).toEqual([195n]);
    expect(readAnswers('1 2 3', [1, 2])).toEqual([undefined, undefined]);
  });
});
