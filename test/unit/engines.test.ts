// Holds the fast engines to the reference step, on random programs that rewrite themselves.
import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { assembleSource } from '../../src/intcode/assembly/assemble.js';
import { chooseEngine } from '../../src/intcode/choose-engine.js';
import { Machine } from '../../src/intcode/index.js';
import { CompilingRunner } from '../../src/intcode/jit/compiling-runner.js';
import { HotProgram } from '../../src/intcode/jit/hot-program.js';
import { FastEngine } from '../../src/intcode/kernel/fast-engine.js';
import { caseWords } from '../../src/intcode/kernel/generate.js';
import { ReferenceEngine } from '../../src/intcode/machine/reference.js';
import { MachineState } from '../../src/intcode/machine/state.js';
import { eager, observe } from '../support/engines.js';
import { programs } from '../support/programs.js';
import { runs } from '../support/runs.js';

/** Fills the shared arena, which sends every other machine's cells out of it. */
const wide = new Machine([3, 0, 99, ...Array(120_000).fill(0)]);
function evictAll(witness) {
  do wide.clone().run();
  while (witness.memory.dense.slot && witness.memory.dense.length <= 2 ** 17);
}

const actions = fc.array(
  fc.record({
    machine: fc.nat(),
    steps: fc.integer({ min: 1, max: 2500 }),
    first: fc.constantFrom('', '', '', 'clone', 'start', 'write', 'evict'),
    address: fc.nat(120),
    value: fc.constantFrom(0, 1, 2, 7, 1101, 2n ** 70n),
  }),
  { minLength: 3, maxLength: 8 },
);

/** Plays actions on machines of one program, each beside a twin on the reference engine. */
function playAlike(program, actions, engineFor) {
  const fresh = MachineState.start(program);
  const pairOf = (state) => [engineFor(state.clone()), new ReferenceEngine(state.clone())];
  const pairs = [pairOf(fresh)];
  let total = 0;
  for (const { machine, steps, first, address, value } of actions) {
    const pair = pairs[machine % pairs.length];
    if (first === 'clone') pairs.push(pairOf(pair[0].state));
    if (first === 'start') pairs.push(pairOf(fresh));
    if (first === 'evict') evictAll(pair[0].state);
    const [fast, plain] = first === 'start' ? pairs.at(-1) : pair;
    for (const { state } of [fast, plain]) {
      if (first === 'write') state.memory.write(address, value);
      for (let input = 0; input < steps / 8; input++) {
        state.addInput(
          input % 97 === 96 ? 2n ** BigInt(30 + (machine % 40)) + 2n ** 53n : (input % 5) - 1,
        );
      }
    }
    total -= plain.state.steps;
    expect(observe(fast, steps, 300)).toEqual(observe(plain, steps));
    total += plain.state.steps;
  }
  for (const [fast, plain] of pairs) expect(observe(fast, 50)).toEqual(observe(plain, 50));
  return total;
}

describe('machines that are interleaved, cloned and evicted', () => {
  it('run alike on the fast interpreter', () => {
    const property = fc.property(programs, actions, (program, actions) => {
      playAlike(program, actions, (state) => chooseEngine(state, 'interpreter'));
    });
    fc.assert(property, runs(3));
  });

  it('run alike on shared compiled code', () => {
    let compiled = 0;
    let total = 0;
    const tunings = fc.tuple(fc.integer({ min: 1, max: 60 }), fc.nat(200));
    const property = fc.property(programs, actions, tunings, (program, actions, tuning) => {
      const runner = new CompilingRunner(new HotProgram(eager(...tuning)));
      total += playAlike(program, actions, (state) => new FastEngine(state, runner));
      compiled += runner.program.compiledSteps;
    });
    fc.assert(property, runs(6));
    expect(compiled / total).toBeGreaterThan(0.3);
  });
});

describe('the fast interpreter', () => {
  it('takes each word as the reference does, with surplus digits too', () => {
    const words = caseWords().flatMap((word) => [word, word + 30_000, word + 700_000, -word]);
    for (const word of [...words, 0, 10, 301, 11101, 2 ** 32 + 1]) {
      const start = MachineState.start([109, 1, word, 9, 10, 11, 1105, 1, 2, 6, 0, 2, 99]);
      start.addInput(5);
      const [fast, plain] = ['interpreter', 'reference'].map((name) =>
        chooseEngine(start.clone(), name),
      );
      expect(observe(fast, 12)).toEqual(observe(plain, 12));
    }
  });

  it('does a plain program without the reference step', () => {
    const state = MachineState.start(assembleSource(readFileSync('examples/fibonacci.asm')).cells);
    state.addInput(15);
    chooseEngine(state, 'interpreter').advance(Infinity, Infinity);
    expect(state.outputs).toEqual([610]);
    expect(state.steps - state.fastSteps < 5).toBe(true);
  });
});

describe('machines', () => {
  it('work by the hundred thousand', () => {
    const adder = [3, 13, 1, 13, 14, 14, 4, 14, 1105, 1, 0, 0, 0, 0, 0];
    const machines = Array.from({ length: 100_000 }, () => new Machine(adder));
    machines.forEach((machine, at) => machine.input(at).run());
    expect(
      machines.every((machine, at) => machine.input(1).run().outputs[0] === BigInt(at + 1)),
    ).toBe(true);
  });

  it('stay small after one far read', () => {
    const state = MachineState.start([4, 1_000_000, 99]);
    chooseEngine(state).advance(Infinity, Infinity);
    expect(state.memory.bytes).toBeLessThan(10_000);
  });

  it('that take turns all come to stay in the arena', () => {
    const start = MachineState.start([1001, 7, 1, 7, 1105, 1, 0, ...Array(100_000).fill(0)]);
    const ring = Array.from({ length: 12 }, () => chooseEngine(start.clone()));
    for (let turn = 0; turn < 10; turn++) for (const engine of ring) engine.advance(2, Infinity);
    expect(
      ring.map(({ state: { memory } }) => [memory.read(7), Boolean(memory.dense.slot)]),
    ).toEqual(Array(12).fill([10, true]));
  });

  it('see a change to the array that an earlier one was made from', () => {
    const program = [104, 1, 99, 0, 0, 0];
    const before = new Machine(program);
    program[1] = 2;
    expect(new Machine(program).run().outputs).toEqual([2n]);
    expect(before.run().outputs).toEqual([1n]);
    program[5] = 0.5;
    expect(() => new Machine(program)).toThrow(RangeError);
  });

  it('keep a large memory as it grows, and apart from its clone', () => {
    const machine = new Machine('109,20,21201,0,1,1,109,1,1105,1,2');
    machine.run({ maxSteps: 900_001 });
    const twin = machine.clone().write(300_020, -7);
    for (const each of [machine, twin]) each.run({ maxSteps: 3_000_000 });
    expect(machine.read(1_300_020)).toBe(1_300_000n);
    expect(twin.read(1_300_020)).toBe(999_993n);
    expect(twin.read(25)).toBe(5n);
  });
});
