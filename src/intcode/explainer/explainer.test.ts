import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readCorpus } from '../../../test/support/corpus.js';
import { needs } from '../../../test/support/needs.js';
import { programs } from '../../../test/support/programs.js';
import { randomSource } from '../../../test/support/sources.js';
import { assemble, explain, Machine, search } from '../index.js';

/** Works a formula or a condition out, as JavaScript on bigints. */
function evaluate(text, unknowns) {
  const code = text.replace(/\b\d+\b/g, '$&n').replace(/(\w+)\^(\d+n)/g, '($1 ** $2)');
  return new Function(...Object.keys(unknowns), `return ${code}`)(...Object.values(unknowns));
}

function firstOutputs(program, inputs, set, count) {
  const machine = new Machine(program).input(inputs);
  for (const [address, value] of Object.entries(set)) machine.write(Number(address), value);
  return machine.run({ maxSteps: 2000 }).outputs.slice(0, count);
}

/** Changes one unknown at a time. It gives how many of those changes met the conditions. */
function expectRightNearby(program, inputs, set) {
  const output = firstOutputs(program, inputs, set, 3).length;
  if (output === 0) return 0;
  const { formula, conditions } = explain(program, { inputs, set, output });
  if (formula === null) return 0;
  const trials = [0, 1, -1, 2, 7].flatMap((by) => [
    ...[0, 1, 2].map((at) => ({ inputs: inputs.with(at, inputs[at] + by), set })),
    ...Object.keys(set).map((at) => ({
      inputs,
      set: { ...set, [at]: BigInt(set[at]) + BigInt(by) },
    })),
  ]);
  let met = 0;
  for (const trial of trials) {
    const unknowns = Object.fromEntries([
      ...trial.inputs.map((value, at) => [`in${at + 1}`, BigInt(value)]),
      ...Object.entries(trial.set).map(([at, value]) => [`cell${at}`, BigInt(value)]),
    ]);
    if (!conditions.every((condition) => evaluate(condition, unknowns))) continue;
    expect(firstOutputs(program, trial.inputs, trial.set, output)[output - 1]).toBe(
      evaluate(formula, unknowns),
    );
    met++;
  }
  expect(met).toBeGreaterThan(0);
  return met;
}

const someInputs = fc.array(fc.integer({ min: -3, max: 9 }), { minLength: 20, maxLength: 20 });

describe('a formula', () => {
  it('is right for any unknowns that meet its conditions, where a set cell may be any part of the code', () => {
    const addresses = fc.array(fc.nat(200), { maxLength: 4 });
    fc.assert(
      fc.property(programs, someInputs, addresses, (program, inputs, places) => {
        const cells = places.map((place) => 3 + (place % (program.length - 3)));
        expectRightNearby(
          program,
          inputs,
          Object.fromEntries(cells.map((at) => [at, program[at]])),
        );
      }),
      { numRuns: 5 * fc.readConfigureGlobal().numRuns },
    );
  });

  it('is right through functions and tables', () => {
    fc.assert(
      fc.property(fc.noShrink(fc.nat()), someInputs, (seed, inputs) => {
        expectRightNearby(assemble(randomSource(seed)), inputs, {});
      }),
    );
  });

  it("is the search's own for a day 2 program, with no options and no conditions", () => {
    const program = readFileSync('examples/intcode.txt');
    expect(explain(program)).toMatchObject({ formula: search(program).formula, conditions: [] });
  });

  it('rests on a rewritten operand and on a moved base', () => {
    const table = assemble(
      'in [i]\nadd table, [i], [get+1]\nget: out [0]\nhalt\ni: data 0\ntable: data 5, 6',
    );
    expect(explain(table, { inputs: [1], output: 1 })).toMatchObject({
      formula: '6',
      conditions: ['in1 + 10 == 11'],
    });
    const moved = assemble('in [i]\narb [i]\nout [base]\nhalt\ni: data 0');
    expect(explain(moved, { inputs: [7], output: 1 })).toMatchObject({
      formula: 'in1',
      conditions: ['in1 == 7'],
    });
  });

  it('has a chain without moves', () => {
    const program = assemble(
      'in [a]\nmov [a], [b]\nmul [b], [a], [c]\nmul 1, [c], [a]\nout [a]\nhalt\na: data 0\nb: data 0\nc: data 0',
    );
    expect(explain(program, { inputs: [5], output: 1 }).steps).toEqual([
      { step: 1n, address: 0, cell: 17, work: 'input', value: 5n, formula: 'in1', from: [] },
      { step: 3n, address: 6, cell: 19, work: '5 * 5', value: 25n, formula: 'in1^2', from: [1n] },
    ]);
  });

  it('gives way to the chain alone past its limits', () => {
    const long = explain(assemble(readFileSync('examples/countdown.asm')), {
      inputs: [30_000],
      output: 30_000,
    });
    expect(long).toMatchObject({ value: 1n, formula: null, conditions: [] });
    expect(long.steps).toHaveLength(1000);
    expect(long.notes).toEqual([
      expect.stringContaining('the chain alone'),
      expect.stringContaining('only the latest'),
    ]);
  });

  it('refuses a value that the run does not come to', () => {
    expect(() => explain([104, 1, 99], { output: 2 })).toThrow(
      'there is no output 2: the program halted',
    );
    expect(() => explain([3, 0, 99])).toThrow('waiting for input');
  });

  it("finds day 19's beam", needs('real inputs'), () => {
    const { conditions } = explain(readCorpus('intcode/day19.txt'), {
      inputs: [20, 24],
      output: 1,
    });
    expect(conditions[0]).toBe('16*in1*in2 >= 131*in2^2 - 185*in1^2');
  });
});
