import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { programs } from '../../../test/support/programs.js';
import { assemble, disassemble } from '../index.js';
import { assembleSource } from './assemble.js';
import { runs } from '../../../test/support/runs.js';

describe('the assembler', () => {
  it('takes every listing back, cell for cell', () => {
    const noise = fc.array(
      fc.oneof(
        fc.integer({ min: -2, max: 130 }),
        fc.constantFrom(0, 1101, 21107, 1105, 1099, 204),
        fc.bigInt(),
      ),
      { minLength: 1, size: 'medium' },
    );
    fc.assert(
      fc.property(fc.oneof(programs, noise), (program) => {
        expect(assemble(disassemble(program))).toEqual(program.map(BigInt));
      }),
      runs(3),
    );
  });

  it('takes labels, sums, strings and comments', () => {
    const source = `top: ADD [x], 'a' + 1, [base-2] ; one\r\n jnz 1, top # two\nx: data "a;\\n", -x, end - x,\nzeros 2\nend:`;
    expect(assemble(source).join()).toBe('21001,7,98,-2,1105,1,0,97,59,10,-7,7,0,0');
  });

  it('tells the labels, and where each statement stands', () => {
    const source = 'top: out [x]  ; show\n\n  jz 0, top\nx: y: data "ab"';
    const { labels, spans } = assembleSource(source);
    expect(Object.fromEntries(labels)).toEqual({ top: 0, x: 5, y: 5 });
    expect(
      spans.map(({ line, start, end, address, size }) => [
        line,
        source.slice(start, end),
        address,
        size,
      ]),
    ).toEqual([
      [1, 'out [x]', 0, 2],
      [3, 'jz 0, top', 2, 3],
      [4, 'data "ab"', 5, 2],
    ]);
  });

  it.each([
    ['halt\n  addd 1, 2, [3]', 2, 3, /unknown instruction "addd"/],
    ['add 1, 2', 1, 9, /add takes 3 operands/],
    ['add 1, 2, 3', 1, 11, /a cell to write to/],
    ['out 1, 2', 1, 6, /out takes 1 operand/],
    ['jz 0, nowhere', 1, 7, /"nowhere" is never defined/],
    ['a: halt\na: halt', 2, 1, /already defined on line 1/],
    ['data "abc', 1, 6, /never closed/],
    ['data 1.5', 1, 6, /whole decimal number, found "1.5"/],
    ['data 1 2', 1, 8, /a comma/],
    ['out [1', 1, 7, /"\]"/],
    ['out base', 1, 5, /can only open an address/],
    ['1,2,3', 1, 1, /"data" before plain numbers/],
  ])('names the spot in %j', (source, line, column, message) => {
    expect(() => assemble(source)).toThrow(
      expect.objectContaining({ line, column, message: expect.stringMatching(message) }),
    );
  });
});
