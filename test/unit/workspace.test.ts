import { describe, expect, it } from 'vitest';
import { NEW_SESSION, withInputs } from '../../src/intcode/debugger/session.js';
import { InputModel } from '../../src/web/shell/input-model.js';
import { Notices } from '../../src/web/shell/notices.js';
import { NEW_WORKSPACE } from '../../src/web/workspace/document.js';
import { linkOf, withLink } from '../../src/web/workspace/extract.js';
import { readLink, writeLink } from '../../src/web/workspace/link.js';
import { interpret } from '../../src/web/workspace/reading.js';
import { layoutOf, stageOf, withLayout } from '../../src/web/workspace/stage.js';
import { Store } from '../../src/web/workspace/store.js';
import links from '../fixtures/links-v2.json';

const newStore = (now = NEW_WORKSPACE) => new Store({ now, past: [], future: [] });
const kindOf = (text, puzzle, cameWhole) =>
  interpret({ text, puzzle, cameWhole }).puzzle ?? 'problem';

describe('text in the box', () => {
  it.each([
    ['1', 'octopus', false, 'problem'],
    ['1\n', 'octopus', false, 'octopus'],
    ['1,', 'octopus', false, 'problem'],
    ['1,0', 'octopus', false, 'intcode'],
    ['483\n1,7\n965', 'octopus', false, 'problem'],
    ['1,0,0,0,\n99', 'octopus', true, 'intcode'],
    ['4 8 3\n1 7\n9 6 5', 'octopus', true, 'problem'],
    ['99', 'intcode', false, 'intcode'],
    ['99', 'intcode', true, 'intcode'],
    ['1101\n1\n2\n0\n99', 'intcode', true, 'intcode'],
    ['483\n127', 'intcode', false, 'intcode'],
    ['483\n127', 'intcode', true, 'octopus'],
    ['4831277\n127', 'intcode', true, 'problem'],
  ])('%j in the %s box, whole: %s, is %s', (text, puzzle, cameWhole, kind) => {
    expect(kindOf(text, puzzle, cameWhole)).toBe(kind);
  });

  it('keeps the session through a slip and its mending', () => {
    const session = withInputs(NEW_SESSION, 0, [[5]]);
    const store = newStore({ ...NEW_WORKSPACE, view: 'intcode', program: '3,0,99', session });
    const input = new InputModel(store, new Notices(store));
    for (const text of ['3,0,991', '3,0,99x', '3,0,99\n']) input.type(text);
    expect(store.now.session).toEqual(session);
    expect(store.now.program).toBe('3,0,99\n');
    expect(store.revisions.past.length).toBe(1);
  });
});

describe('the history', () => {
  it('leaves settings alone, and forgets the future at a change', () => {
    const store = newStore();
    store.change('a', (now) => ({ ...now, target: 1 }));
    store.set('settings', { noSpoilers: true });
    store.undo();
    expect(store.now.target).toEqual(NEW_WORKSPACE.target);
    expect(store.now.settings.noSpoilers).toBe(true);
    store.change('b', (now) => ({ ...now, target: 2 }));
    expect(store.revisions.future).toEqual([]);
  });

  it('goes back in the puzzle that was changed, and stays in the other', () => {
    const store = newStore();
    store.set('octopus', { step: 7n });
    store.change('painting', (now) => ({ ...now, grid: '1\n2\n' }));
    store.set('octopus', { step: 1n });
    store.set('intcode', { step: 5 });
    store.undo();
    expect(store.now.octopus.step).toBe(7n);
    expect(store.now.intcode.step).toBe(5);

    store.adjust((now) => ({ ...now, view: 'intcode' }));
    store.change('sending', (now) => ({ ...now, session: withInputs(now.session, 5, [[1]]) }));
    store.set('octopus', { step: 2n });
    store.set('intcode', { step: 9 });
    store.undo();
    expect(store.now.octopus.step).toBe(2n);
    expect(store.now.intcode.step).toBe(5);
  });

  it('shows the program that it brings back, and leaves the grid at its step', () => {
    const store = newStore();
    store.change('pasting', (now) => ({ ...now, program: '99', view: 'intcode' }));
    store.adjust((now) => ({ ...now, view: 'octopus' }));
    store.set('octopus', { step: 7n });
    store.undo();
    expect(store.now).toMatchObject({
      view: 'intcode',
      program: NEW_WORKSPACE.program,
      octopus: { step: 7n },
    });
  });

  it('is bounded', () => {
    const store = newStore();
    for (let target = 0; target < 500; target++) store.change('a', (now) => ({ ...now, target }));
    expect(store.revisions.past.length).toBe(200);
    expect(store.revisions.past[0].workspace.target).toBe(299);
  });
});

describe('the stage', () => {
  it.each([
    ['1,0,0,0,99', undefined, 'look-up'],
    ['3,0,4,0,99', undefined, 'text'],
    ['104,1,104,1,104,1,99', 'screen', 'drawing'],
    ['out 1\nhalt', undefined, 'source'],
    ['out 1\nhalt', 'screen', 'drawing source'],
  ])('of %j with the device %s is "%s"', (program, device, stage) => {
    const session = { ...NEW_SESSION, device };
    expect(stageOf({ ...NEW_WORKSPACE, view: 'intcode', program, session })).toBe(stage);
  });
});

describe('a link', () => {
  it('keeps its stamps in version 2', async () => {
    expect((await readLink(links[0].fragment)).session.inputs).toEqual([
      { step: 1, values: [5] },
      { step: 4, values: [6, 7] },
    ]);
  });

  it('keeps the panes in view, and leaves their sizes to the reader', async () => {
    const layout = { open: ['grid', 'chart'], latest: 'chart', maximised: 'chart' };
    const sender = withLayout(NEW_WORKSPACE, () => ({ ...layout, shares: { grid: 10 } }));
    const reader = withLayout(NEW_WORKSPACE, (own) => ({ ...own, shares: { grid: 70 } }));
    const link = await readLink(writeLink(linkOf(sender)));
    expect(layoutOf(withLink(reader, link))).toEqual({ ...layout, shares: { grid: 70 } });
  });

  it('passes over a pane that it does not know', async () => {
    const link = await readLink(`${links[0].fragment}&panes=memory.telescope&max=telescope`);
    expect(link.layout).toEqual({ open: ['memory'] });
  });

  it('holds no answer without spoilers, whoever has asked for that', () => {
    const edits = [1, 2, 9].map((address) => ({ step: 0, address, value: 5 }));
    const open = {
      ...NEW_WORKSPACE,
      view: 'intcode',
      session: { ...NEW_SESSION, edits },
      intcode: { step: 31, move: 0 },
    };
    const shy = (workspace) => ({
      ...workspace,
      settings: { ...workspace.settings, noSpoilers: true },
    });
    for (const { intcode, session } of [
      withLink(NEW_WORKSPACE, linkOf(shy(open))),
      withLink(shy(NEW_WORKSPACE), linkOf(open)),
    ]) {
      expect(intcode.step).toBe(0);
      expect(session.edits).toEqual([edits[2]]);
    }
  });
});
