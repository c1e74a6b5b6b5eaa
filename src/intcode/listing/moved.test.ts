import { describe, expect, it } from 'vitest';
import { assembleSource } from '../assembly/assemble.js';
import { disassemble } from '../index.js';
import { firstMovedLine } from './moved.js';

const listing = disassemble([1101, 1, 2, 7, 104, 5, 99, 0]);
const movedIn = (source) => firstMovedLine(assembleSource(source));

describe('an edited listing', () => {
  it('has not moved while its instructions keep their lengths', () => {
    expect(movedIn(listing.replace('add ', 'mul '))).toBeUndefined();
  });

  it.each([
    ['a longer instruction', listing.replace('out  5', 'jz   1, 0'), { line: 3, by: 1 }],
    ['a new first line', `out 1\n${listing}`, { line: 2, by: 2 }],
    ['a deleted line', listing.replace(/.*out.*\n/, ''), { line: 2, by: -2 }],
    ['Windows line ends', `halt\n${listing}`.replaceAll('\n', '\r\n'), { line: 2, by: 1 }],
  ])('tells the first line that has moved, with %s', (_, source, moved) => {
    expect(movedIn(source)).toEqual(moved);
  });

  it('is not source with a number in a comment', () => {
    expect(movedIn('out 1\nout 2 ; 12\nhalt')).toBeUndefined();
  });
});
