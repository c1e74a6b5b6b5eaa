import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { programs } from '../../../test/support/programs.js';
import { finish } from '../../base/work.js';
import { assembleSource } from '../assembly/assemble.js';
import { execute } from '../machine/engine.js';
import { ReferenceEngine } from '../machine/reference.js';
import { MachineState } from '../machine/state.js';
import { CompilingEngine } from './compiling-engine.js';

const reference = (program) => new ReferenceEngine(MachineState.start(program));

function observe(engine, steps) {
  const machine = engine.state;
  const stop = finish(execute(engine, machine.steps + steps));
  const { pointer, base, memory } = machine;
  const state = { pointer, base, steps: machine.steps, endWritten: memory.endWritten };
  return {
    stop,
    ...state,
    outputs: machine.takeOutputs().join(),
    memory: [...memory.runs()].map(({ start, values }) => `${start}:${values}`),
  };
}

/** Runs a source on both engines, checks that they agree, and returns the compiling one. */
function runBoth(source, steps = 200_000) {
  const program = assembleSource(source.replaceAll('|', '\n')).cells;
  const compiling = new CompilingEngine(MachineState.start(program), { warmUp: 0, patience: 20 });
  expect(observe(compiling, steps)).toEqual(observe(reference(program), steps));
  return compiling;
}

describe('compiled code', () => {
  it('cannot be told from the interpreter on random self-modifying programs', () => {
    let [compiled, total] = [0, 0];
    const tuning = fc.record({ warmUp: fc.nat(20), patience: fc.integer({ min: 1, max: 120 }) });
    const slices = fc.array(fc.integer({ min: 1, max: 2500 }), { minLength: 2, maxLength: 5 });
    fc.assert(
      fc.property(programs, tuning, slices, (program, tuning, slices) => {
        const plain = reference(program);
        let compiling = new CompilingEngine(MachineState.start(program), tuning);
        for (const steps of slices) {
          for (const machine of [plain, compiling]) {
            for (let input = 0; input < steps / 8; input++)
              machine.state.inputs.add((input % 5) - 1);
          }
          const before = compiling.compiledSteps;
          expect(observe(compiling, steps)).toEqual(observe(plain, steps));
          compiled += compiling.compiledSteps - before;
          if (steps % 5 === 0) compiling = new CompilingEngine(compiling.state.clone(), tuning);
        }
        total += plain.state.steps;
      }),
      { numRuns: 6 * fc.readConfigureGlobal().numRuns },
    );
    expect(compiled / total).toBeGreaterThan(0.3);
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
    expect(machine.compiledSteps / machine.state.steps).toBeGreaterThan(0.99);
  });

  it('follows an opcode that flips on every turn, without recompiling for ever', () => {
    const machine = runBoth(
      'top: mul [op], -1, [t] | add [t], 2203, [op] | op: add 3, 4, [t] | add [t], [sum], [sum] | jz 0, top | t: data 0 | sum: data 0',
    );
    expect(machine.compiles).toBeLessThan(5);
    expect(machine.compiledSteps / machine.state.steps).toBeGreaterThan(0.99);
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
        .denseCells,
    ).toBeGreaterThan(200_000);
  });
});
