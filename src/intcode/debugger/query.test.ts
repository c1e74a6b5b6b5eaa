import { describe, expect, it } from 'vitest';
import { debugging } from '../../../test/support/debugging.js';
import { finish } from '../../base/work.js';
import { TO_THE_START } from './goals.js';
import { withCondition, withPoints, withPointToggled } from './points.js';
import { addressOf, valueOf } from './query.js';
import { readCondition, readQuery, readRange } from './read-query.js';

function sorting() {
  const { debug, source } = debugging('examples/sort.asm', [30, 10, 20, 0]);
  const { labels } = source.assembly;
  const breakIf = (label, text) =>
    debug.setSession(withCondition(debug.session, labels.get(label), text));
  const context = () => ({ symbols: debug.analysis.symbols, address: debug.machine.pointer });
  const ask = (text) => valueOf(readQuery(text, context()), debug.machine);
  return { debug, labels, breakIf, context, ask };
}

describe('a query', () => {
  const { debug, labels, breakIf, context, ask } = sorting();
  breakIf('insert.place', '[x] == 20');
  finish(debug.run());

  it.each([
    ['[x]', 20],
    ['[x + 1]', 1],
    ['[base-1]', 1],
    ['[table + [gap] + 1]', 30],
    ['[count] * SIZE - 1', 39],
    ["'a'", 97],
    ['place', labels.get('insert.place')],
    ['[cell0]', 109],
    ['[x] >= 20', 1],
    ['[x] != 20 || [gap] < 1', 0],
    ['0 && 0 || [gap]', 1],
    ['[x] * 0x10000000000000000 > 1', 1],
  ])('%s gives %s', (text, value) => {
    expect(ask(text)).toBe(value);
  });

  it.each([
    ['x', 'its value is [x]'],
    ['[x] = 3', 'compare with =='],
    ['[nothing]', 'nothing here is called "nothing"'],
    ['[-1]', 'there is no cell at address -1'],
    ['process.exit()', 'nothing here is called "process.exit"'],
    ['1 < 2 < 3', 'expected the end'],
    ['', 'expected a number or a label'],
  ])('%s is refused', (text, message) => {
    expect(() => ask(text)).toThrow(message);
  });

  it.each(['table..table+2', '[table]..[table+2]', '[table..table + [count]]'])(
    '%s is a range',
    (text) => {
      const ends = readRange(text, context()).map((end) => addressOf(end, debug.machine));
      expect(ends).toEqual([labels.get('table'), labels.get('table') + 2]);
    },
  );

  it('is no condition if it can never change', () => {
    expect(() => readCondition('count == 2', context())).toThrow('reads no cell');
  });
});

describe('a condition', () => {
  it('sees the arguments on the first line of a function, before the base has moved', () => {
    const { debug, breakIf, ask } = sorting();
    breakIf('insert', '[x] == 10');
    finish(debug.run());
    expect(ask('[count]')).toBe(1);
  });

  it('holds on the way back too', () => {
    const { debug, breakIf, ask } = sorting();
    finish(debug.run());
    breakIf('insert', '[x] == 10');
    expect(finish(debug.run(TO_THE_START)).status).toBe('breakpoint');
    expect(ask('[x]')).toBe(10);
  });

  it.each(['[gone] == 1', '[[count] - 5] == 1'])('pauses if it fails, as %s does', (text) => {
    const { debug, breakIf } = sorting();
    breakIf('insert', text);
    expect(finish(debug.run()).status).toBe('breakpoint');
  });

  it('goes with its breakpoint', () => {
    const { debug, breakIf, labels } = sorting();
    breakIf('insert', '[x] == 10');
    const session = withPointToggled(debug.session, 'breakpoints', labels.get('insert'));
    expect(session.conditions).toBeUndefined();
  });

  it('is joined with others on one address, unless one breakpoint there has none', () => {
    const at = (address, condition) => ({ kind: 'breakpoints', address, condition });
    const points = [at(1, '[5]'), at(1, '[6]'), at(2, '[7]'), at(2)];
    expect(withPoints(sorting().debug.session, points).conditions).toEqual({ 1: '[5] || [6]' });
  });
});
