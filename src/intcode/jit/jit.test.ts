import { describe, expect, it } from 'vitest';
import { eager, observe } from '../../../test/support/engines.js';
import { assembleSource } from '../assembly/assemble.js';
import { chooseEngine } from '../choose-engine.js';
import { FastEngine } from '../kernel/fast-engine.js';
import { ReferenceEngine } from '../machine/reference.js';
import { MachineState } from '../machine/state.js';
import { CompilingRunner } from './compiling-runner.js';
import { HotProgram } from './hot-program.js';

/** Runs a source with and without the compiler, and checks that they agree. */
function runBoth(source, steps = 200_000) {
  const start = MachineState.start(assembleSource(source.replaceAll('|', '\n')).cells);
  const program = new HotProgram(eager());
  const compiling = new FastEngine(start.clone(), new CompilingRunner(program));
  expect(observe(compiling, steps, 500)).toEqual(observe(new ReferenceEngine(start), steps));
  return Object.assign(program, { state: compiling.state });
}

describe('the decision to compile', () => {
  const runAlone = (source, steps, machines = 1) => {
    const start = MachineState.start(assembleSource(source.replaceAll('|', '\n')).cells);
    const runner = CompilingRunner.of(start.memory.origin);
    for (let made = 0; made < machines; made++)
      chooseEngine(start.clone()).advance(steps, Infinity);
    return runner.program;
  };
  const COUNTER = 'top: add [n], 1, [n] | jz 0, top | n: data 0';

  it('leaves a short run alone, and compiles a long one', () => {
    expect(runAlone(COUNTER, 3e6).compiles).toBe(0);
    expect(runAlone(COUNTER, 5e7).compiledSteps).toBeGreaterThan(3e7);
  });

  it('lets many short machines of one program share code', () => {
    const program = runAlone(COUNTER, 10_000, 5000);
    expect(program.compiles <= 2).toBe(true);
    expect(program.compiledSteps).toBeGreaterThan(3e7);
  });

  it('leaves a loop alone that is too long to compile', () => {
    expect(
      runAlone(`top: ${'add [n], 1, [n] |'.repeat(9000)} jz 0, top | n: data 0`, 5e7).compiles,
    ).toBe(0);
  });
});

describe('compiled code', () => {
  it('takes inputs and gives outputs without leaving', () => {
    const start = MachineState.start(
      assembleSource('top: in [n]\nout [n]\njz 0, top\nn: data 0').cells,
    );
    const inputs = Array.from({ length: 30_000 }, (_, at) => at - 5);
    for (const input of inputs) start.addInput(input);
    const program = new HotProgram(eager());
    const { outputs } = observe(new FastEngine(start, new CompilingRunner(program)), 1e6, 500);
    expect(outputs).toEqual(inputs.join());
    expect(program.compiledSteps).toBeGreaterThan(60_000);
  });

  it('is not run by a machine that is too small for its checks', () => {
    const source = 'top: in [put+3] | put: add 0, 1, [0] | jz 0, top';
    const start = MachineState.start(assembleSource(source.replaceAll('|', '\n')).cells);
    const runner = new CompilingRunner(new HotProgram(eager()));
    const feed = (state, address) => {
      for (let count = 0; count < 2000; count++) state.addInput(address);
      return state;
    };
    // One machine runs code far past the program, which lifts the fence of all.
    const far = start.clone();
    [1105, 1, 3000].forEach((cell, at) => far.memory.write(3000 + at, cell));
    far.pointer = 3000;
    observe(new FastEngine(far, runner), 100, 10);
    observe(
      new FastEngine(feed(Object.assign(far.clone(), { pointer: 0 }), 4000), runner),
      6000,
      50,
    );
    expect(runner.program.compiledSteps).toBeGreaterThan(0);
    for (const address of [4000, -5, 1e8]) {
      const engines = [
        new FastEngine(feed(start.clone(), address), runner),
        new ReferenceEngine(feed(start.clone(), address)),
      ];
      expect(observe(engines[0], 600)).toEqual(observe(engines[1], 600));
    }
  });

  it('stays exact when a value outgrows 64 bits in a hot loop', () => {
    const machine = runBoth(
      'top: add [sum], 90071992547411, [sum] | add [n], -1, [n] | jnz [n], top | halt | sum: data 0 | n: data 250000',
      1e6,
    );
    expect(machine.state.memory.read(12)).toBe(250_000n * 90071992547411n);
    expect(machine.compiledSteps).toBeGreaterThan(1000);
  });

  it('compares against large constants without leaving', () => {
    const machine = runBoth(
      `top: lt [n], [big], [t] | add [n], [t], [n] | jz 0, top | n: data 0 | t: data 0 | big: data ${2n ** 200n}`,
    );
    expect(machine.compiledSteps / machine.state.steps).toBeGreaterThan(0.9);
  });

  it('follows an opcode that flips on every turn, without recompiling for ever', () => {
    const machine = runBoth(
      'top: mul [op], -1, [t] | add [t], 2203, [op] | op: add 3, 4, [t] | add [t], [sum], [sum] | jz 0, top | t: data 0 | sum: data 0',
    );
    expect(machine.compiles).toBeLessThan(5);
    expect(machine.compiledSteps / machine.state.steps).toBeGreaterThan(0.9);
  });

  it('notices a sweep that reaches its own code', () => {
    const machine = runBoth('arb 3000 | top: add 99, 0, [base] | arb -1 | jz 0, top | zeros 3000');
    expect(machine.compiledSteps).toBeGreaterThan(1000);
  });

  it('notices a write to the cell just past the program', () => {
    const machine = runBoth(
      'arb 200 | top: add 0, 0, [base+end] | arb -1 | add [0], 0, [0] | n: jnz 201, next | jz 0, end | next: add [n+1], -1, [n+1] | jz 0, top | end:',
    );
    expect(machine.state.memory.endWritten).toBe(true);
  });

  it('jumps into the middle of an instruction', () => {
    expect(
      runBoth('top: add [n], 1, [n] | jz 0, mid+1 | mid: data 1101, 1105, 1, 0 | n: data 0')
        .compiledSteps,
    ).toBeGreaterThan(1000);
  });

  it('stores a comparison where it was made, though the base moves before the jump', () => {
    const machine = runBoth(
      'arb 100 | top: add [n], 1, [n] | lt [n], 9000, [base+1] | arb 1 | jz [base], done | add [sum], [base+1], [sum] | arb -1 | jz 0, top | done: halt | n: data 0 | sum: data 0',
    );
    expect(machine.compiledSteps).toBeGreaterThan(1000);
  });

  it('grows memory under a deep stack', () => {
    expect(
      runBoth('arb 20 | top: add [base], 1, [base+1] | arb 1 | jz 0, top', 600_000).state.memory
        .dense.length,
    ).toBeGreaterThan(200_000);
  });
});
