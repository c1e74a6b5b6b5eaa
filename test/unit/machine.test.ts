import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { machineCases } from '../../src/diagnose/check/machine-suite.js';
import { ENGINE_NAMES } from '../../src/intcode/machine/engine.js';
import { assemble, Machine } from '../../src/intcode/index.js';
import { isStop, planStep } from '../../src/intcode/machine/plan.js';
import { referenceStep } from '../../src/intcode/machine/reference.js';
import { MachineState } from '../../src/intcode/machine/state.js';
import { describePlan } from '../../src/intcode/machine/wording.js';
import { needs } from '../support/needs.js';
import { programs } from '../support/programs.js';

/** A second opinion that shares no code with the engines: a map of bigints. */
function model(program, steps) {
  const memory = new Map(program.map((cell, at) => [BigInt(at), BigInt(cell)]));
  const get = (at) => memory.get(at) ?? 0n;
  let pointer = 0n;
  let base = 0n;
  for (let step = 0; step < steps; step++) {
    const word = get(pointer);
    const [x, y, z] = [1n, 2n, 3n].map(
      (n) =>
        [get(pointer + n), pointer + n, base + get(pointer + n)][(word / 10n ** (n + 1n)) % 10n],
    );
    const a = get(x);
    const b = get(y);
    const opcode = Number(word % 100n);
    const result = {
      1: () => a + b,
      2: () => a * b,
      7: () => BigInt(a < b),
      8: () => BigInt(a === b),
    }[opcode];
    if (result) memory.set(z, result());
    if (opcode === 3) memory.set(x, 7n);
    if (opcode === 9) base += a;
    const isTaken = opcode === 5 ? a !== 0n : opcode === 6 && a === 0n;
    pointer = isTaken ? b : pointer + (result ? 4n : opcode === 5 || opcode === 6 ? 3n : 2n);
  }
  return memory;
}

describe.each(ENGINE_NAMES)('a machine on the %s engine', (engine) => {
  const start = (program) => new Machine(program, { engine });

  it('agrees with a model in bigints', () => {
    fc.assert(
      fc.property(programs, (program) => {
        const machine = start(program).input(new Array(200).fill(7));
        machine.run({ maxSteps: 200 });
        for (const [address, value] of model(program, Number(machine.steps)))
          expect(machine.read(address)).toBe(value);
      }),
    );
  });

  it.each(machineCases(9, true))('$group: $name', ({ source, inputs, output }) => {
    const { status, outputs } = start(assemble(source)).input(inputs).run();
    expect(status).toBe('halted');
    expect(outputs.at(-1)).toBe(output);
  });

  it('pauses for input, and clones', () => {
    const machine = start('3,11,1002,11,2,11,4,11,1105,1,0');
    expect(machine.input(4).run()).toEqual({ status: 'waiting', outputs: [8n] });
    const twin = machine.input(5).clone();
    expect(machine.input(2n ** 70n).run().outputs).toEqual([10n, 2n ** 71n]);
    expect(twin.run().outputs).toEqual([10n]);
  });

  it('resumes after a step limit, and stays halted', () => {
    const machine = start([1, 9, 10, 3, 2, 3, 11, 0, 99, 30, 40, 50]);
    expect(machine.run({ maxSteps: 1 }).status).toBe('limit');
    expect(machine.read(3)).toBe(70n);
    expect(machine.run().status).toBe('halted');
    expect(machine.run().status).toBe('halted');
    expect(machine.read(0)).toBe(3500n);
    expect(machine.steps).toBe(3n);
  });

  it.each([
    ['104,1,42', 2, /unknown opcode 42/],
    ['301,0,0,0', 0, /unknown mode 3 in 301/],
    ['1105,1,-4', 0, /negative address -4/],
    ['103,0', 0, /immediate mode in 103/],
    ['1101,0,0,4', 4, /unknown opcode 0/],
    ['-1,0', 0, /unknown opcode -1/],
  ])('faults on %s', (program, address, message) => {
    expect(start(program).run()).toMatchObject({
      status: 'fault',
      address,
      message: expect.stringMatching(message),
    });
  });

  it('meets its limits for addresses and values', () => {
    expect(start(`1101,1,1,${2 ** 53 - 1},99`).run().status).toBe('halted');
    expect(start(`4,${2n ** 53n},99`).run()).toMatchObject({
      status: 'limit',
      message: expect.stringContaining('2^53'),
    });
    expect(start('2,7,7,7,1105,1,0,3').run()).toMatchObject({
      status: 'limit',
      message: expect.stringContaining('65,536 bits'),
    });
  });

  it('refuses numbers that are not exact', () => {
    expect(() => start([0.5])).toThrow(RangeError);
    expect(() => start([99]).input(2 ** 53)).toThrow(RangeError);
    expect(() => start([99]).read(-1)).toThrow(RangeError);
  });

  it('throws only a RangeError when its cells do not fit', needs('more time'), () => {
    const huge = 2n ** 65000n;
    expect(() => start(Array(140_000).fill(huge))).toThrow(RangeError);
  });
});

it('frees the inputs that it has taken, also while another stays queued', () => {
  const machine = MachineState.start([3, 7, 4, 7, 1105, 1, 0, 0]);
  machine.addInput(0);
  for (let value = 1; value <= 1000; value++) {
    machine.addInput(value);
    for (let step = 0; step < 3; step++) referenceStep(machine);
  }
  expect(machine.outputs).toEqual(Array.from({ length: 1000 }, (_, value) => value));
  expect(machine.inputs.length).toBeLessThan(10);
});

describe('a plan', () => {
  it('says what it is about to do', () => {
    const plan = planStep(MachineState.start([1, 9, 10, 3, 2, 3, 11, 0, 99, 30, 40, 50]));
    expect(describePlan(plan)).toBe('add cell 9 (30) and cell 10 (40), put 70 in cell 3');
  });

  it('foresees each step, and only those that can run', () => {
    fc.assert(
      fc.property(programs, (program) => {
        const machine = MachineState.start(program);
        for (let stop; !stop && machine.steps < 100;) {
          if (machine.steps % 3 === 0) machine.addInput(2);
          const plan = planStep(machine);
          const before = machine.steps;
          stop = referenceStep(machine);
          expect(!isStop(plan)).toBe(machine.steps > before);
          if (plan.write) expect(machine.memory.read(plan.write.address)).toBe(plan.write.value);
        }
      }),
    );
  });
});
