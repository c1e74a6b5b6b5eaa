import { describe, expect, it } from 'vitest';
import { stepGrid, toRows } from '../../test/support/solvers.js';
import { finish } from '../base/work.js';
import { readPuzzle } from '../input/read.js';
import { formatGrid, randomGrid } from '../octopus/index.js';
import { puzzleCases } from './check/puzzles.js';
import { readExecuted } from './machine/executed.js';
import { diffGrids } from './octopus/diff.js';
import { readPrintedGrids } from './octopus/printed-grids.js';

describe('logs of grids', () => {
  const [{ text }] = puzzleCases('octopus', 2);
  const { grid } = readPuzzle(text);
  const diff = (trace) => finish(diffGrids(grid, readPrintedGrids(trace, grid)));
  const gridsOf = (bugs, steps) => {
    const rows = toRows(text);
    return Array.from({ length: steps }, () => {
      stepGrid(rows, bugs);
      return structuredClone(rows);
    });
  };
  const eachRow = (format) => (rows) => rows.map(format).join('\n');
  const digits = eachRow((row) => row.join(''));
  const padded = (rows, fill) =>
    [Array(10).fill(fill), ...rows, Array(10).fill(fill)].map((row) => [fill, ...row, fill]);

  describe.each([
    ["numpy's floats", (rows) => `[${rows.map((row) => `[${row.join('. ')}.]`).join('\n ')}]`],
    ["numpy's scalars", eachRow((row) => `[${row.map((cell) => `np.int64(${cell})`).join(', ')}]`)],
    ["a logger's prefix", eachRow((row) => `DEBUG:root:${row.join('')}`)],
    ['timestamps', eachRow((row) => `2021-12-11 06:14:07,331 INFO ${row.join(' ')}`)],
    ['times in brackets', eachRow((row) => `[06:14:07.331] ${row.join('')}`)],
    ['a border of zeros', (rows) => digits(padded(rows, 0))],
    ['a border of -1', (rows) => eachRow((row) => JSON.stringify(row))(padded(rows, -1))],
    ['a border of -inf', (rows) => eachRow((row) => `[${row.join(' ')}]`)(padded(rows, '-inf'))],
  ])('with %s', (_, format) => {
    const log = (bugs) => gridsOf(bugs, 12).map(format).join('\n\n');
    it('match a right solver', () =>
      expect(diff(log([]))).toEqual({ matches: true, lastStep: 12 }));
    it('give away a wrong one', () =>
      expect(diff(log(['no-diagonals'])).mistakes).toMatchObject([{ id: 'no-diagonals' }]));
  });

  it('may be only the last grid', () => {
    expect(diff(digits(gridsOf([], 100)[99]))).toEqual({ matches: true, lastStep: 100 });
    expect(diff(digits(gridsOf(['no-diagonals'], 100)[99]))).toMatchObject({
      printed: { step: 100 },
      mistakes: [{ id: 'no-diagonals' }],
    });
  });

  it('are explained when they are too large for every replay', () => {
    const large = randomGrid(600, 600, 1);
    const rows = toRows(formatGrid(large));
    stepGrid(rows, ['no-diagonals']);
    const grids = readPrintedGrids(`Step 1\n${digits(rows)}`, large);
    expect(finish(diffGrids(large, grids)).mistakes).toMatchObject([{ id: 'no-diagonals' }]);
  });

  it('are held to their headings', () =>
    expect(diff(`After step 1\n${digits(gridsOf([], 5)[4])}`).matches).toBe(false));
});

describe('logs of addresses', () => {
  const STEPS = [
    [0, 1101],
    [4, 1105],
    [12, 4],
  ];
  it.each([
    [(at, word) => `pc=${at} op=${word}`],
    [(at, word, step) => `step ${step + 1}: ip: ${at}, opcode: ${word}, base: 0`],
    [(at, word) => `12:00:01.250 DEBUG pointer ${at} instruction ${word}`],
    [(at, word) => JSON.stringify({ pc: at, op: word })],
    [(at, word) => `${String(at).padStart(4, '0')}: ${word} 1 2`],
    [(at, word, step) => `${step + 1} ${at} ${word}`],
    [(at, word, step) => `step ${step + 1}: ${at} ${word}`],
    [(at) => `${at}`],
  ])('are read (%#)', (line) => {
    const log = `starting\r\n${STEPS.map(([at, word], step) => line(at, word, step)).join('\r\n')}\r\n`;
    expect(readExecuted(log).map(({ address, line }) => [address, line])).toEqual([
      [0, 2],
      [4, 3],
      [12, 4],
    ]);
  });

  it('must hold addresses', () => expect(() => readExecuted('hello')).toThrow(/pc=4 op=1105/));
});
