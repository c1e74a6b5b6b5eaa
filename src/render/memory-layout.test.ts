import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { charactersIn, layOutMemory } from './memory-layout.js';

const cellsOf = (lengths, group) => ({
  count: lengths.length,
  lengthOf: (cell) => lengths[cell],
  groupAt: () => group,
});
const rooms = fc.record({
  width: fc.integer({ min: 200, max: 1900 }),
  height: fc.integer({ min: 60, max: 900 }),
});
const lengths = fc.array(fc.integer({ min: 1, max: 20 }), { minLength: 1, maxLength: 300 });

describe('the layout of memory', () => {
  it('gives each cell room for its digits, in order and apart from the others', () => {
    fc.assert(
      fc.property(lengths, fc.integer({ min: 1, max: 4 }), rooms, (lengths, group, room) => {
        const { places, columns, slotWidth } = layOutMemory(cellsOf(lengths, group), room);
        let free = 0;
        for (const [cell, { row, column, span }] of places.entries()) {
          expect(row * columns + column).toBeGreaterThanOrEqual(free);
          expect(column + span).toBeLessThanOrEqual(columns);
          expect(charactersIn(span * slotWidth)).toBeGreaterThanOrEqual(lengths[cell]);
          free = row * columns + column + span;
        }
        expect(places).toHaveLength(lengths.length);
      }),
    );
  });

  it('keeps an instruction on one row', () => {
    const cells = cellsOf(new Array(900).fill(2), 3);
    const { rowStarts } = layOutMemory(cells, { width: 900, height: 300 });
    expect(rowStarts.filter((cell) => cell % 3 !== 0)).toEqual([]);
  });

  it('fits 200 cells of eight digits whole into a laptop', () => {
    const room = { width: 1320, height: 360 };
    const { rowStarts, rowHeight } = layOutMemory(cellsOf(new Array(200).fill(8), 4), room);
    expect(rowStarts.length * rowHeight).toBeLessThanOrEqual(room.height);
  });
});
