// Each parser gets good inputs with random damage. It must read each one undamaged, and must
// either read a damaged one rightly or refuse it with a clean message.
import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { readPrintedGrids } from '../../src/diagnose/octopus/printed-grids.js';
import { InputError } from '../../src/input/errors.js';
import { readPuzzle } from '../../src/input/read.js';
import { readValues, ValueLines } from '../../src/input/values.js';
import { assemble, disassemble } from '../../src/intcode/index.js';
import { parseGrid } from '../../src/octopus/index.js';
import { readLink, writeLink } from '../../src/web/workspace/link.js';
import links from '../fixtures/links-v1.json';
import newerLinks from '../fixtures/links-v2.json';
import { runs } from '../support/runs.js';

const PIECES = [
  ...'0159-+,;.:#[](){}"\'`\\/ \t\r\n&=%eOé\u200b\ufeff\u2028\x1b\0😀',
  '```',
  '//',
  'Day 2',
  'base',
  'step 3',
  'constructor',
  '__proto__',
  '9'.repeat(20),
];
const damaged = (samples) =>
  fc
    .tuple(
      fc.constantFrom(...samples),
      fc.array(fc.tuple(fc.noBias(fc.nat()), fc.nat(3), fc.constantFrom('', ...PIECES)), {
        maxLength: 5,
      }),
    )
    .map(([sample, edits]) =>
      edits.reduce(
        (text, [at, cut, piece]) =>
          text.slice(0, at % (text.length + 1)) +
          piece +
          text.slice((at % (text.length + 1)) + cut),
        sample,
      ),
    );

/** A `zeros` with a damaged count could fill the memory. */
const isHarmless = (text) => !/zeros\s*\d{4}/.test(text);

async function fuzz(samples, parse, checkAccepted) {
  for (const sample of samples) await checkAccepted(await parse(sample), sample);

  const outcomes = new Set();
  const property = fc.asyncProperty(damaged(samples).filter(isHarmless), async (text) => {
    let parsed;
    try {
      parsed = await parse(text);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      expect(error.message.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
      outcomes.add('refused');
      return;
    }
    await checkAccepted(parsed, text);
    if (!samples.includes(text)) outcomes.add('read');
  });
  await fc.assert(property, runs(10));
  expect(outcomes).toEqual(new Set(['read', 'refused']));
}

describe('damaged input', () => {
  it('of a puzzle loses no digit without a word', () => {
    const samples = [
      '483\n127\n965\n',
      '4, 8\r\n1, 2\r\n',
      '[[4,8],[1,2]]',
      '["48","12"]',
      '1,0,-12,3,99\n',
      'Title\n```\n1 0\n0 3 99\n```',
      '{"a":[1,2,99]}',
    ];
    return fuzz(samples, readPuzzle, ({ grid, program, notes }, text) => {
      if (grid) expect(grid.energy.length).toBe(grid.width * grid.height);
      if (notes.length > 0 || /#|\/\/|```|\{/.test(text)) return;
      if (grid) expect(grid.energy.join('')).toBe(text.replace(/\D/g, ''));
      else expect(program.map(BigInt)).toEqual(text.match(/-?\d+/g).map(BigInt));
    });
  });

  it('of source code gives a literal only as it is written', () => {
    const samples = [
      'cave = """483\n127\n965"""\n',
      'let cave = vec![vec![4,8,3],\n vec![1,2,7], vec![9,6,5]];',
      'const cells = [1, 0, 0, 3, 99, -12]; // day 2',
      'text = "1,0,0," +\n "3,99,12"',
    ];
    return fuzz(samples, readPuzzle, ({ grid, program }, text) => {
      const digits = (grid?.energy ?? program).join('').replace(/[-0]/g, '');
      if (!/#|\/[/*]|-- /.test(text)) expect(text.replace(/[^1-9]/g, '')).toContain(digits);
    });
  });

  it('of values is read alike, whole and line by line', () =>
    fuzz(
      ['Moves\n1\n-20, 3e2\n\n# last\n1_000\n', '[\n1,\n2\n]\n'],
      (text) => {
        const reader = new ValueLines(false);
        const byLine = [...text.split(/(?<=\n)/).map((line) => reader.add(line)), reader.end()];
        return [readValues(text).values, byLine.flatMap(({ values }) => values)];
      },
      ([whole, byLine]) => expect(byLine).toEqual(whole),
    ));

  it('of assembly gives a program that survives a round trip', () => {
    const samples = ['test/fixtures/assembly-v1.asm', 'examples/countdown.asm'].map((path) =>
      readFileSync(path, 'utf8'),
    );
    const sources = [...samples, 'a: out [base+a]', 'data "a", 1'];
    return fuzz(sources, assemble, (program) =>
      expect(assemble(disassemble(program))).toEqual(program),
    );
  });

  it('of a trace gives whole grids, in order', () => {
    const start = parseGrid('483\n127\n');
    const samples = ['594\n238\n605\n349\n', 'Step 1\n5 9 4\n2 3 8\n\nStep 5\n[[6,0,5],[3,4,9]]'];
    return fuzz(
      samples,
      (text) => [...readPrintedGrids(text, start)],
      (grids) => {
        expect(grids).not.toEqual([]);
        grids.forEach(({ step, energy }, at) => {
          expect(step).toBeGreaterThan(grids[at - 1]?.step ?? 0);
          expect(energy.length).toBe(6);
          expect(energy.some(Number.isNaN)).toBe(false);
        });
      },
    );
  });

  it('of a link gives one that can be written again', () =>
    fuzz(
      [...links, ...newerLinks].map(({ fragment }) => fragment),
      readLink,
      async (link) => {
        expect(await readLink(await writeLink(link))).toEqual(link);
      },
    ));
});

it('refuses a link that inflates hugely', async () => {
  const bomb = deflateSync(Buffer.alloc(2 ** 26, '1')).toString('base64url');
  await expect(readLink(`v=1&view=octopus&input=${bomb}`)).rejects.toThrow('16 MiB');
});
