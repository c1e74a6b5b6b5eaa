import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { programs } from '../../../test/support/programs.js';
import { assemble, disassemble } from '../index.js';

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
      fc.property(
        fc.oneof(programs, noise),
        (program) => void expect(assemble(disassemble(program))).toEqual(program.map(BigInt)),
      ),
      { numRuns: 3 * fc.readConfigureGlobal().numRuns },
    );
  });

  it('takes labels, sums, strings and comments', () => {
    const source = `top: ADD [x], 'a' + 1, [base-2] ; one\r\n jnz 1, top # two\nx: data "a;\\n", -x, end - x,\nzeros 2\nend:`;
    expect(assemble(source).join()).toBe('21001,7,98,-2,1105,1,0,97,59,10,-7,7,0,0');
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

describe('the disassembler', () => {
  it('labels targets, tells code from data, and marks rewritten operands', () => {
    const program = assemble(
      'in [show+1]\nshow: out 0\njnz [n], show\nhalt\nn: data 1, 1, 1, 1, "some text"',
    );
    expect(disassemble(program).replace(/ +/g, ' ')).toMatchInlineSnapshot(`
      " in [at2+1] ; 0
      at2: out 0 ; 2 rewritten: operand 1
       jnz [cell8], at2 ; 4
       halt ; 7
      cell8: data 1, 1, 1, 1 ; 8
       data "some text" ; 12
      "
    `);
  });
});
