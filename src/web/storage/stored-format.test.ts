import { describe, expect, it } from 'vitest';
import stored from '../../../test/fixtures/workspace-v1.json';
import version2 from '../../../test/fixtures/workspace-v2.json';
import { layoutOf } from '../workspace/stage.js';
import { readStored, writeStored } from './stored-format.js';

describe('a stored workspace', () => {
  const parts = new Map(Object.entries(stored.parts));
  const json = JSON.stringify(stored.workspace);

  it('opens from version 1', () => {
    const { outcome, revisions } = readStored(json, parts);
    expect(outcome).toBe('whole');
    expect(revisions.past.map(({ label }) => label)).toEqual(['pasting']);
    expect(revisions.now).toMatchObject({
      grid: '988\n000\n',
      program: '3,9,4,9,1105,1,0,0,0,0',
      draft: { text: '1,O', puzzle: 'intcode', cameWhole: true, isSource: true },
      rules: { wrap: false, neighbours: 4 },
      target: 2n ** 70n,
      view: 'intcode',
      session: {
        inputs: [{ step: 1, values: [2n ** 64n] }],
        edits: [{ step: 2, address: 8, value: -1 }],
        breakpoints: [2],
        device: 'painter',
      },
      octopus: { step: 10n ** 18n, wave: 1, cell: 2, camera: { zoom: 2 }, showsPeriods: true },
      intcode: { step: 3, move: 2, ascii: false, unsent: '7', fps: 20 },
      search: { lane: 2, tries: 30 },
      settings: { noSpoilers: true, brush: 9 },
    });
  });

  it('opens the pane that version 1 had in view', () => {
    expect(layoutOf(readStored(json, parts).revisions.now).open).toContain('memory');
  });

  it('opens from version 2', () => {
    const { outcome, revisions } = readStored(
      JSON.stringify(version2.workspace),
      new Map(Object.entries(version2.parts)),
    );
    expect(outcome).toBe('whole');
    expect(revisions.past.map(({ label }) => label)).toEqual(['opening the file']);
    expect(revisions.now).toMatchObject({
      grid: '988\n000\n',
      gridFile: 'day11.txt',
      program: '3,9,4,9,1105,1,0,0,0,0',
      programFile: 'echo.txt',
      session: { inputs: [{ step: 1, values: [2n ** 64n] }], breakpoints: [2] },
      intcode: { step: 2, furthest: 3 },
      guess: { part: 2, octopus: '12', intcode: '', inputs: '1', outputs: '203' },
      settings: {
        layouts: {
          text: { open: ['console', 'memory'], maximised: 'memory', shares: { console: 40 } },
        },
      },
    });
  });

  it('comes back as it was written', () => {
    const { revisions } = readStored(json, parts);
    const kept = new Map();
    const written = writeStored(revisions, (_, text) => {
      const key = `${kept.size}`;
      kept.set(key, text());
      return key;
    });
    expect(readStored(written, kept).revisions).toEqual(revisions);
  });

  it('says when a part is missing, or when it is too new', () => {
    expect(readStored(json, new Map()).outcome).toBe('parts missing');
    expect(readStored('{"version":99}', parts).outcome).toBe('newer version');
  });
});
