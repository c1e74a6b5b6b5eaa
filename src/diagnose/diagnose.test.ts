import { describe, expect, it, vi } from 'vitest';
import { intcode, octopus, stepGrid, toRows } from '../../test/support/solvers.js';
import { readPuzzle } from '../input/read.js';
import { puzzleProgram } from '../intcode/day2/puzzle-program.js';
import { seededRandom } from '../base/random.js';
import { finish } from '../base/work.js';
import { puzzleCases } from './check/puzzles.js';
import { INTCODE_MISTAKES } from './intcode/catalogue.js';
import { OCTOPUS_MISTAKES } from './octopus/catalogue.js';
import { diffGrids } from './octopus/diff.js';
import { readPrintedGrids } from './octopus/printed-grids.js';
import { explainAnswer } from './why.js';

// Fifty questions about one parsed input share its replays, which would take seconds to repeat.
// `why` parses its input each time, so every other test gets new ones.
const shared = vi.hoisted(() => (make) => {
  const made = new WeakMap();
  return (input) => made.get(input) ?? made.set(input, make(input)).get(input);
});
vi.mock('./octopus/replayer.js', async (load) => {
  const real = await load();
  return { ...real, octopusReplayer: shared(real.octopusReplayer) };
});
vi.mock('./intcode/replayer.js', async (load) => {
  const real = await load();
  return { ...real, intcodeReplayer: shared(real.intcodeReplayer) };
});

const why = (text, part, answer) => finish(explainAnswer(readPuzzle(text), part, BigInt(answer)));
const GRIDS = puzzleCases('octopus', 4).map(({ text }) => text);
// A short program keeps every mistaken result exact in the solvers' floats.
const SHORT_PROGRAM = puzzleProgram(seededRandom(9), { padding: 0 }).join();
const PROGRAMS = [
  ...puzzleCases('intcode', 4).map(({ text }) => text),
  SHORT_PROGRAM,
  // With no zeros to fill it up, the last value is one that the program needs.
  puzzleProgram(seededRandom(9), { cells: 0 }).join(),
  // What follows the halt is an instruction that changes the result.
  '1,0,0,3,1,1,2,0,99,0,0,0,2,0,0,0,99,0,0,0',
];

/** Few numbers in a row may get a name, and likelier mistakes take the room of these on some grids. */
const CROWDED_OUT = ['neighbour-repeated', 'row-lost', 'border-flashes'];
/** This shows on none of the programs that examples are taken from. */
const WITHOUT_EXAMPLE = ['runs-past-halt'];

describe.each([
  ['octopus', OCTOPUS_MISTAKES, octopus, GRIDS],
  ['intcode', INTCODE_MISTAKES, intcode, PROGRAMS],
])('why, for %s', (puzzle, catalogue, solver, inputs) => {
  const solved = new Map();
  const rightFor = (text) => solved.get(text) ?? solved.set(text, solver(text, [])).get(text);

  it('accepts a right solver', () => {
    for (const text of inputs) {
      rightFor(text).forEach((answer, at) => {
        if (answer === undefined) return;
        expect(why(text, at + 1, answer)).toMatchObject({ verdict: 'correct', mistakes: [] });
      });
    }
  });

  it.each(catalogue.map(({ id }) => id))('finds %s', (id) => {
    let shown = 0;
    for (const text of inputs) {
      const [right, wrong] = [rightFor(text), solver(text, [id])];
      for (const part of [1, 2]) {
        if (!Number.isSafeInteger(wrong[part - 1]) || wrong[part - 1] === right[part - 1]) continue;
        const finding = why(text, part, wrong[part - 1]).mistakes.find(
          (mistake) => mistake.id === id,
        );
        if (!finding && CROWDED_OUT.includes(id)) continue;
        expect(
          finding,
          `input ${inputs.indexOf(text)}, part ${part}: ${wrong[part - 1]}`,
        ).toMatchObject({ together: null });
        shown++;
        if (!finding.example && WITHOUT_EXAMPLE.includes(id)) continue;
        const { input, right: confirmed, wrong: mistaken } = finding.example;
        expect(BigInt(rightFor(input)[part - 1])).toBe(confirmed);
        expect(mistaken).not.toBe(confirmed);
        // The user is told to run this input, so it has to do what was promised.
        if (mistaken !== null) expect(solver(input, [id])[part - 1]).toBe(Number(mistaken));
        // Many solvers have the size built in.
        if (puzzle === 'octopus') expect(input.trim()).toMatch(/^\d{10}(\n\d{10}){9}$/);
      }
      if (shown >= 2) break;
    }
    expect(shown).toBeGreaterThan(0);
  });

  // A name means little if any near miss would get one.
  it.each([1, 2])('names at most one in five numbers near the answer to part %i', (part) => {
    const right = rightFor(inputs[0])[part - 1];
    const near = Array.from({ length: 51 }, (_, at) => right - 25 + at).filter((n) => n !== right);
    const input = readPuzzle(inputs[0]);
    const named = near.filter(
      (answer) => finish(explainAnswer(input, part, BigInt(answer))).mistakes.length > 0,
    );
    expect(named.length).toBeLessThanOrEqual(near.length / 5);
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
  const { mistakes } = why(GRIDS[0], 1, octopus(GRIDS[0], ['wraps-around', 'flash-at-nine'])[0]);
  expect(mistakes).toContainEqual(
    expect.objectContaining({ id: 'flash-at-nine', together: 'wraps-around' }),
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

  // Only a mistake in stepping shows in the grids. One of a single part is in its loop or its count.
  const stepping = OCTOPUS_MISTAKES.filter(({ id, part }) => !part && id !== 'example-input');
  // These solvers step a grid of another size than the one that they print.
  const resizing = ['row-lost', 'border-flashes'];
  // Some mistakes leave a cell above 9.
  const spaced = (rows) => rows.map((row) => row.join(' ')).join('\n');

  it.each(stepping.map(({ id }) => id).filter((id) => !resizing.includes(id)))(
    'explains %s',
    (id) => {
      const { matches, mistakes } = diff(printed([id], spaced));
      // Keeping the energy past 10 gives the same grids as gaining it after the flash.
      const ids = id === 'wrong-reset' ? ['charged-after-flash', id] : [id];
      expect([matches, mistakes.map((mistake) => mistake.id)]).toEqual([false, ids]);
    },
  );

  it.each(resizing)('notices %s, and blames no other mistake', (id) => {
    const { matches, mistakes } = diff(printed([id], spaced, 40));
    expect([matches, mistakes.filter((mistake) => mistake.id !== id)]).toEqual([false, []]);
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
