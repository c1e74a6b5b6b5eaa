import { describe, expect, it } from 'vitest';
import { finish } from '../base/work.js';
import { localPeriods } from '../octopus/cycle/local-periods.js';
import { parseGrid, randomGrid, run } from '../octopus/index.js';
import { PUZZLE_RULES } from '../octopus/rules.js';
import { findRhythms } from '../octopus/solver.js';
import { fittingScale } from './films/grid.js';
import { captionOfFrame, frames, framesOf } from './grid-frames.js';
import { digitsIn, FLASHED, FLASHING, pictureOf } from './palette.js';
import { legendOf, pictureOfPeriods } from './period-map.js';
import { resize, shrinkToFit } from './scale.js';
import { drawInTerminal } from './terminal.js';
import { DARK } from './theme.js';

const DIGITS = digitsIn(DARK);
const picture = pictureOf(parseGrid('123\n456\n'));
const film = (grid, steps, byWave) => [
  ...frames({ step: 0n, flashes: 0n, grid }, steps, PUZZLE_RULES, byWave),
];

describe('the frames of a grid', () => {
  it('show each wave, with the cells that have flashed apart from those that are flashing', () => {
    const shown = film(parseGrid('988'), 1n, true);
    expect(shown.map((frame) => captionOfFrame(frame, PUZZLE_RULES))).toEqual([
      'step 0',
      'step 1, wave 1',
      'step 1, wave 2',
      'step 1, wave 3',
      'step 1',
    ]);
    expect([...shown[2].picture.shades.slice(0, 2)]).toEqual([FLASHED, FLASHING]);
  });

  it.each([false, true])('end where a run does, by wave: %s', (byWave) => {
    const grid = randomGrid(12, 7, 3);
    const last = film(grid, 30n, byWave).at(-1);
    const expected = run(grid, 30);
    expect(last.picture.shades).toEqual(expected.grid.energy);
    expect(last.flashes).toBe(expected.flashes);
  });

  it("tell a cell's story from the first frame on", () => {
    const start = { step: 0n, flashes: 0n, grid: parseGrid('988') };
    const stretch = { from: 1n, steps: 1n, byWave: false, cell: 1 };
    expect([...framesOf(start, stretch, PUZZLE_RULES)]).toMatchObject([
      { step: 1n, story: { before: 8, wave: 2, after: 0 } },
      { step: 2n, story: { before: 0, wave: 0, after: 1 } },
    ]);
  });
});

describe('scaling', () => {
  it('repeats each cell', () =>
    expect([...resize(picture, 6, 2).shades]).toEqual([1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6]));

  it('shrinks only what does not fit, in proportion', () => {
    expect(shrinkToFit(picture, 3, 100)).toBe(picture);
    const wide = pictureOf(randomGrid(400, 100, 1));
    expect(shrinkToFit(wide, 80, 80)).toMatchObject({ width: 80, height: 20 });
  });

  it.each([
    [10, 48],
    [48, 16],
    [1000, 1],
    [2000, undefined],
  ])('gives a side of %i cells %s pixels each', (side, scale) =>
    expect(fittingScale({ width: side, height: 1 })).toBe(scale),
  );
});

describe('a grid in a terminal', () => {
  it('is digits without colour', () =>
    expect(drawInTerminal(picture, DIGITS, { columns: 80, rows: 24, depth: 1 })).toEqual([
      '123',
      '456',
    ]));

  it('has each digit on its colour, and resets the colour on each line', () => {
    const [line] = drawInTerminal(picture, DIGITS, { columns: 80, rows: 24, depth: 24 });
    expect(line).toContain(`[48;2;${DARK.energies[1].join(';')}m`);
    expect(line.endsWith('3 \x1b[0m')).toBe(true);
  });

  it('has two rows to a line where digits do not fit', () => {
    const lines = drawInTerminal(picture, DIGITS, { columns: 3, rows: 24, depth: 8 });
    expect(lines.map((line) => line.match(/▀/g).length)).toEqual([3]);
  });
});

describe('a map of periods', () => {
  it('colours as many cells as its legend says', () => {
    const { map } = finish(findRhythms(randomGrid(40, 40, 1), {}));
    const legend = legendOf(localPeriods(map));
    const { shades } = pictureOfPeriods(map, legend);
    expect(legend.length).toBeGreaterThan(1);
    legend.forEach(({ cells }, shade) =>
      expect(shades.filter((each) => each === shade)).toHaveLength(cells),
    );
  });

  it('groups the rarer periods, and leaves none out', () => {
    const periods = Array.from({ length: 30 }, (_, at) => ({ period: at + 1, cells: 100 - at }));
    const legend = legendOf(periods);
    expect(legend).toHaveLength(10);
    expect(legend.flatMap((entry) => entry.periods)).toEqual(periods.map(({ period }) => period));
    expect(legend.at(-1).name).toBe('others, 25 to 30');
  });
});
