import { describe, expect, it } from 'vitest';
import { debugging, plansOf } from '../../../test/support/debugging.js';
import { finish } from '../../base/work.js';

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
      expect(calls.depth).toBe(open.length);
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

  it('knows its depth beyond the calls that it lists', () => {
    const { debug } = debugging('examples/fibonacci.asm', [300]);
    while (debug.calls().depth < 250) finish(debug.seek(debug.position().steps + 1));
    expect(debug.calls().depth).toBe(250);
    expect(debug.calls().frames).toHaveLength(100);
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
