// Holds `runMany` to one reference machine for each trial.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { machineCases } from '../../src/diagnose/check/machine-suite.js';
import { mapPlane } from '../../src/intcode/day2/race.js';
import { finish } from '../../src/base/work.js';
import { assemble, Machine, runMany } from '../../src/intcode/index.js';
import { ENGINE_NAMES } from '../../src/intcode/machine/engine.js';
import { programs } from '../support/programs.js';
import { runs } from '../support/runs.js';

function alone(program, { inputs = [], set = {} }, maxSteps) {
  const machine = new Machine(program, { engine: 'reference' }).input(inputs);
  for (const [address, value] of Object.entries(set)) machine.write(Number(address), value);
  return { ...machine.run({ maxSteps }), cell0: machine.read(0) };
}

const value = fc.oneof(
  { weight: 20, arbitrary: fc.integer({ min: -3, max: 9 }) },
  fc.constantFrom(99, 1101, 2 ** 40, 2n ** 55n, 2n ** 70n),
);
const address = fc.oneof({ weight: 10, arbitrary: fc.nat(120) }, fc.constantFrom(5000, 10 ** 12));
const trials = fc.array(
  fc.record(
    {
      inputs: fc.array(value, { maxLength: 6 }),
      set: fc.array(fc.tuple(address, value), { maxLength: 2 }).map(Object.fromEntries),
    },
    { requiredKeys: [] },
  ),
  { maxLength: 50, size: 'max' },
);

/** By its input: it halts, faults, loops, squares without end, waits, runs long, prints much, or writes far. */
const MOODY = assemble(`
        in   [n]
        out  [n]
        jmp  [moods + [n]]
moods:  data good, moods, loop, square, wait, long, talk, far
square: mul  [n], [n], [n]
        jmp  square
loop:   jmp  loop
wait:   in   [0]
long:   add  [n], 1, [n]
        lt   [n], 5000, [0]
        jnz  [0], long
        halt
talk:   out  [n]
        add  [n], 1, [n]
        lt   [n], 1500, [0]
        jnz  [0], talk
far:    mov  [n], [900]
good:   mul  [n], 0x10000000000000001, [0]
        halt
n:      data 0`);

describe('runMany', () => {
  it('gives what a machine for each trial gives', () => {
    const limits = fc.constantFrom(0, 1, 7, 60, 300);
    const property = fc.property(programs, trials, limits, (program, trials, maxSteps) => {
      const wanted = trials.map((trial) => alone(program, trial, maxSteps));
      expect(runMany(program, trials, { maxSteps })).toEqual(wanted);
    });
    fc.assert(property, runs(3));
  });

  it.each(ENGINE_NAMES)('keeps good trials apart from bad ones, on the %s engine', (engine) => {
    const moods = Array.from({ length: 8 }, (_, n) => alone(MOODY, { inputs: [n] }, 20_000));
    const order = Array.from({ length: 100 }, (_, at) => (at * at + (at >> 3)) % 8);
    const results = runMany(
      MOODY,
      order.map((n) => ({ inputs: [n] })),
      { maxSteps: 20_000, engine },
    );
    expect(results).toEqual(order.map((n) => moods[n]));
    expect(new Set(results.map(({ status }) => status)).size).toBe(4);
  });

  it.each(machineCases(9, true))('$group: $name', ({ source, inputs, output }) => {
    const results = runMany(assemble(source), [{ inputs }, { inputs }]);
    expect(results.map(({ outputs }) => outputs.at(-1))).toEqual([output, output]);
  });

  it('takes trials from a generator, which may itself run many', () => {
    const double = [3, 0, 102, 2, 0, 0, 4, 0, 99];
    function* doubled() {
      for (let n = 0; n < 3000; n++) yield { inputs: runMany(double, [{ inputs: n }])[0].outputs };
    }
    const results = runMany(double, doubled(), { values: 'number' });
    expect(results.map(({ cell0 }) => cell0)).toEqual(
      Array.from({ length: 3000 }, (_, n) => 4 * n),
    );
  });

  it('takes more inputs than a batch has room for', () => {
    const inputs = Array.from({ length: 20_000 }, (_, at) => at);
    const [, { outputs }] = runMany('3,9,4,9,1105,1,0', [{}, { inputs }, {}], { values: 'number' });
    expect(outputs).toEqual(inputs);
  });

  it('starts each trial with the cell after the program unwritten', () => {
    const program = [3, 5, 1101, 0, 0, 0];
    const results = runMany(program, [{ inputs: 6 }, { inputs: 0 }]);
    expect(results.map(({ status }) => status)).toEqual(['fault', 'halted']);
  });

  it.each([
    [[{}, { inputs: [0.5] }], 'trial 1: an input must be'],
    [[[1, 2]], 'trial 0: a trial must be an object'],
    [[{ set: { noun: 1 } }], 'set takes addresses, not "noun"'],
    [[{ input: [1] }], 'the field is "inputs"'],
    [[{ set: new Map() }], 'set must be an object'],
    [[{}, {}, { inputs: [2n ** 53n] }], 'trial 2: cell 0 is 9007199254740992, which a number'],
    [undefined, 'takes a list of trials'],
  ])('refuses bad trials %#', (trials, message) => {
    expect(() => runMany('3,0,99', trials, { values: 'number' })).toThrow(message);
  });
});

describe('the plane of pairs', () => {
  it('has what a machine for each pair gives', () => {
    const property = fc.property(
      programs,
      fc.array(fc.nat(9999), { minLength: 60 }),
      (program, pairs) => {
        const halting = [1, 0, 0, 3, ...program.slice(4, 30), 99];
        const plane = finish(mapPlane(halting, 20));
        for (const pair of pairs) {
          const set = { 1: Math.floor(pair / 100), 2: pair % 100 };
          const { status, outputs, cell0 } = alone(halting, { set }, 20);
          const isResult = status === 'halted' && outputs.length === 0;
          expect(String(plane[pair])).toBe(String(isResult ? cell0 : undefined));
        }
      },
    );
    fc.assert(property, runs(0.3));
  });
});
