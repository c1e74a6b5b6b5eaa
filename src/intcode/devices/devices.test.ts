import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readCorpus } from '../../../test/support/corpus.js';
import { assemble, parseProgram } from '../index.js';
import { DEVICES } from './catalogue.js';
import { suggestDevice } from './suggest.js';
import { BLANK, tileAt, Tiles } from './tiles.js';
import { needs } from '../../../test/support/needs.js';

function fed(name, ...events) {
  const device = DEVICES[name].create();
  const stops = events.map((event) =>
    typeof event === 'object' ? device.onInput(event.input) : device.onOutput(event),
  );
  const { left, top, width, tiles } = device.tiles.toMap();
  const rows = [...tiles]
    .map((tile) => (tile === BLANK ? ' ' : tile))
    .join('')
    .match(new RegExp(`.{${width || 1}}`, 'g'));
  return { device, left, top, rows, stop: stops.find(Boolean) };
}

describe('tiles', () => {
  it('holds what a map of places does, anywhere, and a copy goes its own way', () => {
    const near = fc.integer({ min: -40, max: 40 });
    const origin = fc.constantFrom(
      0,
      -1e6,
      Number.MAX_SAFE_INTEGER - 40,
      Number.MIN_SAFE_INTEGER + 40,
    );
    fc.assert(
      fc.property(
        origin,
        fc.array(fc.tuple(near, near, fc.nat(9)), { minLength: 1 }),
        (from, draws) => {
          const tiles = new Tiles();
          const plain = new Map();
          for (const [x, y, tile] of draws) {
            tiles.draw(from + x, -from + y, tile);
            tiles.clone().draw(from + x, -from + y, 9 - tile);
            plain.set(`${x},${y}`, tile);
          }
          const map = tiles.toMap();
          for (const [x, y] of draws)
            expect(tileAt(map, from + x, -from + y)).toBe(plain.get(`${x},${y}`));
          expect(map.tiles.filter((tile) => tile !== BLANK)).toHaveLength(plain.size);
          expect(map.left).toBe(from + Math.min(...draws.map(([x]) => x)));
        },
      ),
    );
  });
});

describe('the devices', () => {
  it('draws triples on the screen, and keeps the score apart', () => {
    const screen = fed('screen', -1, -1, 1, 1, 0, 4, -1, 0, 10n ** 20n, 1, 0, 0, 7);
    expect(screen).toMatchObject({ left: -1, top: -1, rows: ['1  ', '  0'], stop: undefined });
    expect(screen.device.score).toBe(10n ** 20n);
  });

  it('paints, turns and moves, and tells the colour under it', () => {
    const painter = fed('painter', 1, 0, 0, 0, 1, 0, 1, 0);
    expect(painter).toMatchObject({ left: -1, top: 0, rows: ['01', '11'] });
    expect(painter.device.supply()).toBe(1);
    expect(fed('painter', 1, 1).device.robot).toEqual({ x: 1, y: 0, facing: 'right' });
  });

  it('maps where the droid goes', () => {
    const droid = fed('droid', { input: 1 }, 0, { input: 4 }, 1, { input: 2 }, 2, { input: 3 }, 0);
    expect(droid).toMatchObject({ left: 0, top: -1, rows: ['0 ', '11', '02'] });
    expect(droid.device.robot).toEqual({ x: 1, y: 1, facing: 'left' });
  });

  it.each([
    ['screen', [0, 0, 10], 'bad output'],
    ['screen', [0, 0, 1, 4096, 0, 1], 'too large'],
    ['screen', [0, 2n ** 60n, 1], 'too large'],
    ['screen', [0, 0, 1, 4095, 0, 1], undefined],
    ['painter', [1, 2], 'bad output'],
    ['droid', [1], 'no move'],
    ['droid', [{ input: 1 }, 3], 'bad output'],
  ])('%s says why it stops', (name, events, problem) =>
    expect(fed(name, ...events).stop?.problem).toBe(problem),
  );
});

describe('suggesting a device', () => {
  it.each(
    [
      ['bricks', 'screen'],
      ['ant', 'painter'],
      ['maze', 'droid'],
      ['countdown'],
      ['fibonacci'],
      ['greeter'],
    ].map(([name, device]) => [name, device]),
  )('%s fits %s', (name, device) =>
    expect(suggestDevice(assemble(readFileSync(`examples/${name}.asm`)).map(Number))).toBe(device),
  );

  it('finds the three among the real days', needs('real inputs'), () => {
    const days = ['05', '07', '09', '11', '13', '15', '17', '19', '21', '23', '25'];
    const found = days.map((day) => [
      day,
      suggestDevice(parseProgram(readCorpus(`intcode/day${day}.txt`)).map(Number)),
    ]);
    expect(found.filter(([, device]) => device)).toEqual([
      ['11', 'painter'],
      ['13', 'screen'],
      ['15', 'droid'],
    ]);
  });
});
