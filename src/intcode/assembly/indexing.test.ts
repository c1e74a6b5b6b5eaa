import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { assemble, Machine } from '../index.js';
import { readSource } from './source-input.js';

const DATA = `
i: data 2
j: data 1
p: data table
table: data 10, 11, 12, 13, 14, 15
order: data 4, 5, 3
stack:`;

const sourceOf = (lines) => `${lines.split('|').join('\n')}\n${DATA}`;

function outputsOf(lines, inputs = []) {
  const machine = new Machine(assemble(sourceOf(lines)));
  machine.input(inputs);
  return machine.run().outputs.map(Number);
}

describe('an indexed operand', () => {
  it('is the rewrite that one would make by hand', () => {
    const byHand = 'add table, [i], [next+1] | next: out [0] | halt';
    expect(assemble(sourceOf('out [table + [i]] | halt'))).toEqual(assemble(sourceOf(byHand)));
  });

  it.each([
    ['[table + [i]]', 12],
    ['[[i] + table]', 12],
    ['[[p]]', 10],
    ['[[p] + 3]', 13],
    ['[[p] + [i]]', 12],
    ['[table + 5 - [i]]', 13],
    ['[table + 2 * [i] + [j]]', 15],
    ['[table + [i] * [i]]', 14],
    ['[table + [order + [j]]]', 15],
  ])('reads %s', (operand, value) => {
    expect(outputsOf(`out ${operand} | halt`)).toEqual([value]);
  });

  it('is written to, also beside two that are read', () => {
    const lines = 'in [table + [j]] | add [table + [j]], [table + [i]], [[p]] | out [table] | halt';
    expect(outputsOf(lines, [100])).toEqual([112]);
  });

  it('may be an argument, a target and a result of one call', () => {
    const lines = `arb stack | call [handlers + [j]]([table + [i]], 3), [table + [j]] | out [table+1] | halt
      func first(a, b) | ret [a] | end
      func times(a, b) | mul [a], [b], [a] | ret [a] | end
      handlers: data first, times`;
    expect(outputsOf(lines)).toEqual([36]);
  });

  it('counts from a variable or from the base, if it opens with one', () => {
    const lines = `arb stack | call pick(7, 8, 9) | out [base+1] | out [base + [i]] | halt
      func pick(a, b, c) | ret [a + [i]] | end`;
    expect(outputsOf(lines)).toEqual([9, 8]);
  });

  it('reads the cell that its address comes to, whatever its shape', () => {
    const { term } = fc.letrec((tie) => ({
      term: fc.oneof(
        { maxDepth: 3 },
        fc.constantFrom(['[i]', 2], ['[j]', 1], ['3', 3], ['-1', -1]),
        fc.tuple(tie('term'), tie('term')).map(([a, b]) => [`(${a[0]} + ${b[0]})`, a[1] + b[1]]),
        fc.tuple(tie('term'), tie('term')).map(([a, b]) => [`(${a[0]} - ${b[0]})`, a[1] - b[1]]),
        fc.tuple(tie('term'), tie('term')).map(([a, b]) => [`${a[0]} * ${b[0]}`, a[1] * b[1]]),
      ),
    }));
    fc.assert(
      fc.property(term, ([text, value]) => {
        const lines = `mov 77, [${100_000 + value}] | out [100000 + ${text}] | halt`;
        expect(outputsOf(lines)).toEqual([77]);
      }),
    );
  });

  it.each([
    ['out 1 + [i]', 'not known until the program runs'],
    ['data [i]', 'not known until the program runs'],
    ['out [[i] + base]', '"base" can only open an address'],
    ['call 0([table + [base+2]], 1)', 'the call overwrites this cell'],
    [`out [${'[i] + '.repeat(21)}0]`, 'reads over 20 cells'],
  ])('refuses %s', (line, message) => {
    expect(() => assemble(sourceOf(line))).toThrow(message);
  });

  it('does not hide an output from the source map', () => {
    expect(readSource(sourceOf('out [[p]] | halt')).source.hasInputOrOutput).toBe(true);
  });
});
