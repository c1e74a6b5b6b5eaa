import { describe, expect, it } from 'vitest';
import { stepGrid, toRows } from '../../test/support/solvers.js';
import { readPuzzle } from '../input/read.js';
import { finish } from '../base/work.js';
import { puzzleCases } from './check/puzzles.js';
import { OCTOPUS_MISTAKES } from './octopus/catalogue.js';
import { diffGrids } from './octopus/diff.js';
import { readPrintedGrids } from './octopus/printed-grids.js';

const GRIDS = puzzleCases('octopus', 4).map(({ text }) => text);

describe('diff', () => {
  const [text] = GRIDS;
  const { grid } = readPuzzle(text);
  const diff = (trace) => finish(diffGrids(grid, readPrintedGrids(trace, grid)));
  const printed = (bugs, format, steps = 12) => {
    const rows = toRows(text);
    return Array.from({ length: steps }, (_, at) => {
      stepGrid(rows, bugs);
      return format(rows, at + 1);
    }).join('\n');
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
      expect(matches).toBe(false);
      expect(mistakes.map((mistake) => mistake.id)).toEqual(ids);
    },
  );

  it.each(resizing)('notices %s, and blames no other mistake', (id) => {
    const { matches, mistakes } = diff(printed([id], spaced, 40));
    expect(matches).toBe(false);
    expect(mistakes.filter((mistake) => mistake.id !== id)).toEqual([]);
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
