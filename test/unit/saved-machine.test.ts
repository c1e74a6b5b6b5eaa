import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Machine, toText } from '../../src/intcode/index.js';
import { programs } from '../support/programs.js';

const saved = JSON.parse(readFileSync('test/fixtures/machine-v1.json', 'utf8'));

it('goes on from JSON as the machine itself does', () => {
  fc.assert(
    fc.property(programs, fc.array(fc.bigInt()), fc.nat(100), (program, inputs, maxSteps) => {
      const machine = new Machine(program).input(inputs);
      machine.run({ maxSteps });
      const restored = Machine.fromJSON(JSON.parse(JSON.stringify(machine)), {
        engine: 'reference',
      });
      expect(restored.run({ maxSteps: 300 })).toEqual(machine.run({ maxSteps: 300 }));
      expect(restored.toJSON()).toEqual(machine.toJSON());
    }),
  );
});

it('restores version 1', () => {
  const machine = Machine.fromJSON(saved);
  expect(machine.toJSON()).toEqual(saved);
  expect(machine.run()).toMatchObject({ status: 'halted', outputs: [2n ** 64n, -5n] });
  expect(machine.steps).toBe(5n);
});

it.each([
  { version: 2 },
  { pointer: -1 },
  { base: 7 },
  { steps: '1.5' },
  { halted: undefined },
  { programCells: 2 ** 40 },
  { memory: [null] },
  { memory: [{ start: 0, values: ['x'] }] },
  { inputs: '1' },
])('refuses %j', (damage) =>
  expect(() => Machine.fromJSON({ ...saved, ...damage })).toThrow(RangeError),
);

it.each([0, 1, 2])('refuses a program that is cut to %i cells', (programCells) => {
  const cut = { ...new Machine('104,7,99').toJSON(), programCells };
  expect(() => Machine.fromJSON(cut)).toThrow(/after its program has a value/);
});

it('reads outputs as text', () => {
  expect(toText([72n, 105, 27, 1234n, 10])).toBe('Hi\\x1b\n1234\n\n');
});
