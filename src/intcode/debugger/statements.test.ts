import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { debugging, plansOf } from '../../../test/support/debugging.js';
import { randomSource } from '../../../test/support/sources.js';
import { finish } from '../../base/work.js';
import { readSource } from '../assembly/source-input.js';
import { Debugger } from './debugger.js';
import { STEP_BACK, STEP_BACK_OVER } from './goals.js';
import { withPointToggled } from './points.js';
import { NEW_SESSION, withInputs } from './session.js';

const INPUTS = Array.from({ length: 2000 }, (_, at) => at % 5);

function randomDebugger(seed) {
  const { program, source } = readSource(randomSource(seed));
  const debug = new Debugger(program, withInputs(NEW_SESSION, 0, [INPUTS]), source);
  return { debug, program, source };
}

describe('stepping by statements', () => {
  it('takes an indexed operand and its instruction as one', () => {
    const { debug, source } = debugging('examples/sort.asm', [2, 1, 0]);
    const lines = [];
    while (lines.length < 11) {
      finish(debug.run(debug.goals().stepInto));
      lines.push(source.spanAt(debug.machine.pointer).line);
    }
    expect(lines).toEqual([4, 5, 6, 17, 19, 20, 26, 27, 28, 7, 8]);
  });

  it('goes back to each step at which a statement began', () => {
    fc.assert(
      fc.property(fc.nat(), (seed) => {
        const { debug, program, source } = randomDebugger(seed);
        const plans = plansOf(program, INPUTS, 150);
        const starts = [...plans.keys()].filter(
          (step) => source.spanAt(plans[step].address).address === plans[step].address,
        );
        finish(debug.seek(plans.length));
        for (const step of starts.reverse()) {
          finish(debug.run(STEP_BACK));
          expect(debug.machine.steps).toBe(step);
        }
      }),
    );
  });

  it('undoes a step over by a step back over, also inside a recursion', () => {
    fc.assert(
      fc.property(fc.nat(), fc.nat(200), (seed, step) => {
        const { debug, source } = randomDebugger(seed);
        finish(debug.seek(step + 1));
        finish(debug.run(STEP_BACK));
        const { steps, pointer } = debug.machine;
        fc.pre(!['ret', 'end'].includes(source.spanAt(pointer).kind));
        finish(debug.run(debug.goals().stepOver));
        finish(debug.run(STEP_BACK_OVER));
        expect(debug.machine.steps).toBe(steps);
      }),
    );
  });

  it('goes back over a call in plain cells', () => {
    const { program } = debugging('examples/fibonacci.asm', []);
    const debug = new Debugger(program, withInputs(NEW_SESSION, 0, [[6]]));
    finish(debug.seek(3));
    finish(debug.run(debug.goals().stepOver));
    expect(debug.machine.steps).toBeGreaterThan(100);
    finish(debug.run(STEP_BACK_OVER));
    expect(debug.machine.steps).toBe(3);
  });

  it('is paused on the way back by a breakpoint inside the call', () => {
    const { debug, source } = debugging('examples/sort.asm', [2, 0]);
    const address = source.assembly.labels.get('insert.place');
    finish(debug.seek(3));
    finish(debug.run(debug.goals().stepOver));
    debug.setSession(withPointToggled(debug.session, 'breakpoints', address));
    expect(finish(debug.run(STEP_BACK_OVER))).toEqual({ status: 'breakpoint', address });
  });
});
