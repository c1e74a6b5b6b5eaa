import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { programs } from '../../../test/support/programs.js';
import { finish } from '../../base/work.js';
import { readSource } from '../assembly/source-input.js';
import { countingEngine, StepCounter } from '../choose-engine.js';
import { execute } from '../machine/engine.js';
import { MachineState } from '../machine/state.js';
import { Debugger } from './debugger.js';
import { NEW_SESSION, withInputs } from './session.js';
import { trace } from './trace.js';
import { runs } from '../../../test/support/runs.js';

function debugging(file, inputs, device) {
  const { program, source } = readSource(readFileSync(file, 'utf8'));
  const session = withInputs(
    { ...NEW_SESSION, device },
    0,
    inputs.map((value) => [value]),
  );
  return { debug: new Debugger(program, session, source), source, session, program };
}

function plansOf(program, inputs, steps) {
  const [machine, plans] = [MachineState.start(program), []];
  machine.inputs = [...inputs];
  finish(trace(machine, steps, (plan) => plans.push(plan)));
  return plans;
}

const countsOf = (plans) =>
  plans.reduce(
    (counts, { address }) => counts.set(address, (counts.get(address) ?? 0) + 1),
    new Map(),
  );

describe('counting steps', () => {
  it('counts what a trace shows', () => {
    fc.assert(
      fc.property(programs, fc.array(fc.integer()), fc.nat(2000), (program, inputs, steps) => {
        const [machine, counter] = [MachineState.start(program), new StepCounter()];
        machine.inputs = [...inputs];
        finish(execute(countingEngine(machine, counter), steps));
        expect(counter.counts).toEqual(countsOf(plansOf(program, inputs, steps)));
      }),
    );
  });

  it('counts up to any step of a session, in any order', () => {
    const { debug, program } = debugging('examples/fibonacci.asm', [18]);
    for (const step of [5, 30_000, 100, 50_000])
      expect(finish(debug.countsAt(step))).toEqual(countsOf(plansOf(program, [18], step)));
  });
});

describe('the call stack', () => {
  it.each([
    ['examples/fibonacci.asm', 6],
    ['test/fixtures/assembly-v2.asm', 4],
  ])('agrees at every step of %s with the calls and returns so far', (file, input) => {
    const { debug, program } = debugging(file, [input]);
    const plans = plansOf(program, [input], Infinity);
    const open = [];
    plans.forEach((plan, step) => {
      finish(debug.seek(step));
      const { calls, memory } = debug.view();
      expect(calls.frames.slice(1).map(({ address }) => address + 3)).toEqual(
        open.map(({ address }) => address).reverse(),
      );
      expect(calls.out).toEqual(open.at(-1));
      if (calls.out) {
        const back = plans.findIndex(
          ({ address, base }, at) =>
            at > step && address === calls.out.address && base === calls.out.base,
        );
        expect(finish(debug.run({ until: 'return', ...calls.out }))).toEqual({ status: 'arrived' });
        expect(debug.view().steps).toBe(back);
      }
      if (plan.instruction.operation.kind !== 'jump' || plan.next === plan.address + 3) return;
      if (plan.reads[1].mode === 2) open.pop();
      else if (memory.cells[plan.base] === plan.address + 3) {
        open.push({ address: plan.address + 3, base: plan.base });
        expect(calls.over).toEqual(open.at(-1));
      }
    });
  });

  it('pauses at a breakpoint on the way out', () => {
    const { debug, session, source } = debugging('examples/fibonacci.asm', [6]);
    const address = source.assembly.labels.get('second');
    debug.setSession({ ...session, breakpoints: [address] });
    finish(debug.seek(4));
    expect(finish(debug.run({ until: 'return', ...debug.view().calls.out }))).toEqual({
      status: 'breakpoint',
      address,
    });
  });
});

describe('a device in the debugger', () => {
  it('shows at any step what a fresh run to there does', () => {
    const moves = Array.from({ length: 12 }, () => 0);
    const { debug } = debugging('examples/bricks.asm', moves, 'screen');
    fc.assert(
      fc.property(fc.nat(8000), (step) => {
        const fresh = debugging('examples/bricks.asm', moves, 'screen').debug;
        for (const each of [debug, fresh]) finish(each.seek(step));
        expect(debug.view().scene).toEqual(fresh.view().scene);
      }),
      runs(0.2),
    );
  });

  it('finds the output that drew a tile', () => {
    const moves = [1, 1, 0, -1, 0, 0];
    const { debug, program } = debugging('examples/bricks.asm', moves, 'screen');
    finish(debug.run());
    const outputs = plansOf(program, moves, Infinity).flatMap(({ output }, at) =>
      output === undefined ? [] : [{ output, step: at + 1 }],
    );
    for (const [x, y] of [
      [0, 0],
      [7, 10],
      [12, 15],
      [20, 6],
    ]) {
      const last = outputs.findLast(
        (_, at) => at % 3 === 2 && outputs[at - 2].output === x && outputs[at - 1].output === y,
      );
      expect(finish(debug.lastDrawer(x, y))).toMatchObject({
        step: last.step,
        plan: { output: last.output },
      });
    }
    expect(finish(debug.lastDrawer(1, 1))).toEqual({ by: 'nothing' });
  });

  it('runs by frames, and starts over when an input displaces one that the device gave', () => {
    const { debug, session } = debugging('examples/ant.asm', [], 'painter');
    finish(debug.run({ until: 'input', taken: 1000 }));
    expect(debug.view()).toMatchObject({ steps: 6000, inputsTaken: 1000 });
    debug.setSession(withInputs(session, 0, [[1]]));
    finish(debug.seek(6000));
    expect(debug.view().console.slice(0, 3)).toEqual([{ input: 1 }, 0, 0]);
  });
});
