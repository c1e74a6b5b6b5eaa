import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { programs } from '../../../test/support/programs.js';
import { assemble, disassemble } from '../index.js';
import { assembleSource } from './assemble.js';
import { disassembleMemory } from '../listing/disassemble.js';
import { formatRow } from '../listing/rows.js';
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
      fc.property(
        fc.oneof(programs, noise),
        (program) => void expect(assemble(disassemble(program))).toEqual(program.map(BigInt)),
      ),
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

describe('the disassembler', () => {
  it('lists memory from the pointer, also in the middle of an instruction', () => {
    const rows = disassembleMemory([1101, 104, 7, 99, 5, 6, 7, 8, 9], 100, 101, [100]);
    expect(rows.map((row) => `${row.address} ${formatRow(row)}`)).toEqual([
      '100 data 1101',
      '101 out  7',
      '103 halt',
      '104 data 5, 6, 7, 8',
      '108 data 9',
    ]);
  });

  it('marks functions and idioms', () => {
    const source =
      'arb stack\ncall get(3)\nloop: jmp loop\nfunc get(at)\nmov [at], [load+1]\nload: ret [0]\nend\nstack:';
    expect(disassemble(assemble(source)).match(/(?<=; ).*/g)).toEqual([
      '0',
      '2  move',
      '6  return address',
      '10  call fn16',
      '13  jump',
      '16  function',
      '18  move',
      '22  read through a pointer; rewritten: operand 1',
      '26',
      '28  return',
    ]);
  });

  it('follows a jump table to cases that its trial run does not take', () => {
    const cases = [10, 20, 30].map((n) => `data 1, 9\nc${n}: out ${n}\nout 0\njmp top\n`).join('');
    const source = `top: in [go+2]\nadd [go+2], table, [go+2]\ngo: jz 0, [0]\ntable: data c10, c20, c30\n${cases}`;
    const listing = disassemble(assemble(source));
    expect(listing.match(/out +[123]0/g)).toHaveLength(3);
    expect(listing).toContain('jump through a table');
  });

  it.each([
    ['What is your name?', true],
    ['Hello, ', true],
    ['GAME OVER', true],
    ['@DK9AF@BH', false],
    ['74DCI8<4', false],
    ['ZXQWRT', false],
    ['a^ ]_ `bY', false],
  ])('takes %j for a string: %s', (text, isString) => {
    expect(disassemble(assemble(`halt\ndata 0, "${text}", 0`)).includes('data "')).toBe(isString);
  });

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
