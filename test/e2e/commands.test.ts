import { decode } from 'fast-png';
import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { formatGrid, parseGrid, randomGrid, run } from '../../src/octopus/index.js';
import { file, scratch, start, stepscope, stepscopeJson } from '../support/cli.js';
import { plainRun } from '../support/grids.js';

const GRID = 'examples/octopus.txt';
const NEVER = 'examples/octopus-never.txt';
const PROGRAM = 'examples/intcode.txt';
const grid = parseGrid(readFileSync(GRID));
const assembled = (source) => file(stepscope(['intcode', 'asm'], { input: source }).stdout);

describe('solve', () => {
  it('reads standard input, and prints a bare number with --part', () => {
    expect(stepscope(['solve', '--part', '1'], { input: readFileSync(GRID) })).toEqual({
      status: 0,
      stdout: `${plainRun(grid, 100).flashes}\n`,
      stderr: '',
    });
  });

  it('tells "never" from "undecided"', () => {
    expect(stepscope(['solve', NEVER])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('Part 2: never syncs'),
    });
    expect(stepscope(['solve', NEVER, '--part', '2'])).toMatchObject({ status: 1, stdout: '' });
    const { status, json, stderr } = stepscopeJson(['solve', NEVER, '--max-steps', '5']);
    expect(status).toBe(3);
    expect(json.part2Outcome).toBe('undecided');
    expect(json.part2).toBe(null);
    expect(stderr).toContain('--max-steps');
  });

  it('keeps the other answers when one file is bad', () => {
    const { status, stdout } = stepscope(['solve', '--json', GRID, 'missing.txt', PROGRAM]);
    const lines = stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(status).toBe(2);
    expect(lines[0].puzzle).toBe('octopus');
    expect(lines[2].puzzle).toBe('intcode');
    expect(lines[1]).toEqual({ file: 'missing.txt', error: 'missing.txt: no such file or folder' });
  });

  it('points a short example to intcode run', () => {
    expect(stepscope(['solve', file('1,9,10,3,2,3,11,0,99,30,40,50')]).stderr).toMatch(
      /past its end.*intcode run/,
    );
  });

  it('exits with 1 when part 1 faults', () => {
    expect(stepscopeJson(['solve', file('1,0,0,3,42')])).toMatchObject({
      status: 1,
      json: { part1: null },
    });
  });

  it('keeps control characters in a name away from the terminal', () => {
    const { stdout, stderr } = stepscope(['solve', file('55\n', 'a\x1b[2Jb'), 'c\x1b[2Jd']);
    expect(stdout + stderr).not.toContain('\x1b');
    expect(stepscope(['solve', '--part', '\x1b[2J']).stderr).not.toContain('\x1b');
  });
});

describe('octopus', () => {
  it.each([
    [70, 257],
    [33, 600],
    [16, 1031],
    [300, 520],
  ])('gives a %i×%i grid the same steps on any number of threads', (width, height) => {
    const big = randomGrid(width, height, width);
    // Enough steps for the helpers to have started and taken part.
    const steps = Math.floor(3e8 / (width * height) / 20) + 1;
    const expected = run(big, steps);
    for (const threads of ['2', '5']) {
      const { json } = stepscopeJson([
        'octopus',
        'run',
        file(formatGrid(big)),
        '--steps',
        `${steps}`,
        '--grid',
        '--threads',
        threads,
      ]);
      expect(json.flashes).toBe(`${expected.flashes}`);
      expect(`${json.grid.join('\n')}\n`).toEqual(formatGrid(expected.grid));
    }
  });

  it('reports a dead worker, and does not hang', () => {
    const saboteur = file(
      "if (!require('node:worker_threads').isMainThread) process.exit(9);",
      'die.cjs',
    );
    const env = { ...process.env, NODE_OPTIONS: `--require ${saboteur}` };
    const big = file(formatGrid(randomGrid(1024, 1024, 1)));
    for (const args of [
      ['run', big, '--steps', '1e9'],
      ['survey', '--count', '1e9'],
    ]) {
      const { status, stderr } = stepscope(['octopus', ...args, '--threads', '2'], {
        env,
        timeout: 60_000,
      });
      expect(status).toBe(4);
      expect(stderr).toContain('worker thread failed');
    }
  });

  it('makes a grid that syncs', () => {
    const { stdout } = stepscope([
      'octopus',
      'random',
      '--size',
      '12x7',
      '--seed',
      '1',
      '--syncing',
    ]);
    expect(stepscopeJson(['octopus', 'fate'], { input: stdout }).json.fate).toBe('sync');
  });

  it('surveys alike on one thread and on several', () => {
    const survey = (threads) =>
      stepscopeJson(['octopus', 'survey', '--count', '3500', '--seed', '2', '--threads', threads])
        .json;
    const result = survey('1');
    expect(survey('3')).toEqual(result);
    expect(Object.values(result.syncSteps).reduce((a, b) => a + b)).toBe(result.sync);
    const { value, grid: rows } = result.records.latestSync;
    expect(stepscopeJson(['octopus', 'fate'], { input: rows.join('\n') }).json.step).toBe(value);
  });

  it('shows plain digits when piped', () => {
    const steps = [1, 2].map((count) => `${formatGrid(plainRun(grid, count).grid)}\n`);
    expect(stepscope(['octopus', 'show', GRID, '--steps', '2']).stdout).toBe(steps.join(''));
  });

  it('writes a PNG of the last step, and a GIF of all', () => {
    const [png, gif] = ['last.png', 'all.gif'].map((name) => join(scratch, name));
    for (const path of [png, gif])
      expect(stepscope(['octopus', 'show', GRID, '--steps', '7', '-o', path]).status).toBe(0);
    const { width, data } = decode(readFileSync(png));
    const cells = Uint8Array.from(
      grid.energy,
      (_, cell) => data[(Math.floor(cell / 10) * 48 + 8) * width + (cell % 10) * 48 + 24],
    );
    expect(cells).toEqual(plainRun(grid, 7).grid.energy);
    const bytes = readFileSync(gif).toString('latin1');
    expect(bytes.slice(0, 6)).toBe('GIF89a');
    expect(bytes.split('\x21\xf9\x04').length - 1).toBe(8);
    expect(bytes.at(-1)).toBe(';');
  });

  it('leaves an older picture whole when it is interrupted', async () => {
    const folder = join(scratch, 'pictures');
    mkdirSync(folder);
    const older = file('older', 'pictures/film.gif');
    const { child, ended } = start(['octopus', 'show', GRID, '--steps', '1e9', '-o', older]);
    await vi.waitUntil(() => readdirSync(folder).length > 1, { timeout: 30_000 });
    child.kill('SIGINT');
    expect((await ended).status).toBe(130);
    expect(readdirSync(folder)).toEqual(['film.gif']);
    expect(readFileSync(older, 'utf8')).toBe('older');
  });

  it('shows where a trace goes wrong', () => {
    const trace = stepscope(['octopus', 'show', GRID, '--steps', '3']).stdout;
    expect(stepscopeJson(['octopus', 'diff', GRID], { input: trace })).toMatchObject({
      status: 0,
      json: { matches: true },
    });
    const wrong = `${trace.slice(0, 124)}${(Number(trace[124]) + 1) % 10}${trace.slice(125)}`;
    expect(stepscopeJson(['octopus', 'diff', GRID, file(wrong)])).toMatchObject({
      status: 1,
      json: { matches: false, step: '2', row: 2, column: 3 },
    });
  });
});

describe('intcode', () => {
  it('sets cells, and lists memory as runs', () => {
    const { json } = stepscopeJson([
      'intcode',
      'run',
      file('1,0,0,1000000,99'),
      '--set',
      '1=4',
      '--set',
      '7=-1',
      '--memory',
    ]);
    expect(json.memory).toEqual([
      { start: 0, values: ['1', '4', '0', '1000000', '99', '0', '0', '-1'] },
      { start: 1_000_000, values: ['100'] },
    ]);
  });

  it('takes inputs from options, then a file, then standard input', () => {
    const args = [
      'intcode',
      'run',
      file('3,0,4,0,1101,3,0,0,1105,1,0'),
      '--input',
      '1,2',
      '--input-file',
      file('3\n4\n'),
    ];
    expect(stepscope(args, { input: '5\n\n6 7' })).toMatchObject({
      status: 3,
      stdout: '1\n2\n3\n4\n5\n6\n7\n',
    });
  });

  it('names a bad line of input, and a grid given as a program', () => {
    const { stderr } = stepscope(['intcode', 'run', file('3,20,3,21,99')], { input: '1\nx\n' });
    expect(stderr).toContain('line 2, column 1: expected a whole number');
    expect(stepscope(['intcode', 'search', GRID])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('octopus grid'),
    });
  });

  it('converses in text', async () => {
    const { child, seen, ended } = start([
      'intcode',
      'run',
      assembled(readFileSync('examples/greeter.asm')),
      '--ascii',
    ]);
    await vi.waitUntil(() => seen.stdout.includes('name?'), { timeout: 30_000 });
    child.stdin.write('Ada\r\n');
    expect(await ended).toMatchObject({ status: 0, stdout: 'What is your name?\nHello, Ada\n' });
  });

  it('spells out control characters, and prints other values as numbers', () => {
    const program = assembled("out 'a'\nout 27\nout 155\nout -1\nout 'b'\nhalt");
    expect(stepscope(['intcode', 'run', program, '--ascii']).stdout).toBe('a\\x1b\n155\n-1\nb\n');
  });

  it('streams outputs, and stops an endless loop on Ctrl-C', async () => {
    const { child, seen, ended } = start(['intcode', 'run', file('104,7,1105,1,2')]);
    await vi.waitUntil(() => seen.stdout === '7\n', { timeout: 30_000 });
    child.kill('SIGINT');
    expect(await ended).toEqual({ status: 130, stdout: '7\n', stderr: '' });
  });

  it('stops at exactly --max-steps', () => {
    const { status, json } = stepscopeJson([
      'intcode',
      'run',
      file('1001,7,1,7,1105,1,0,0'),
      '--max-steps',
      '10000001',
      '--memory',
    ]);
    expect(status).toBe(3);
    expect(json.status).toBe('limit');
    expect(json.steps).toBe('10000001');
    expect(json.memory[0].values[7]).toBe('5000001');
  });

  it('compares the strategies, and lists all pairs', () => {
    const { json } = stepscopeJson(['intcode', 'search', PROGRAM, '--compare']);
    expect(json.strategies.map(({ strategy, answer }) => [strategy, answer])).toEqual(
      ['brute', 'digits', 'binary', 'symbolic'].map((name) => [name, json.answer]),
    );
    const { pairs } = stepscopeJson([
      'intcode',
      'search',
      file('1102,0,0,0,99'),
      '--target',
      '91',
      '--all',
    ]).json;
    expect(pairs.map(({ answer }) => answer)).toEqual(['191', '713', '1307', '9101']);
  });
});

describe('why', () => {
  const right = String(plainRun(grid, 100).flashes);
  const args = ['why', GRID, '--part', '1', '--answer', String(plainRun(grid, 99).flashes)];

  it('keeps the right answer to itself unless it is asked', () => {
    for (const extra of [[], ['--json']]) {
      const { status, stdout, stderr } = stepscope([...args, ...extra]);
      expect(status).toBe(1);
      expect(stdout).toContain('step-count');
      expect(stdout + stderr).not.toContain(right);
      expect(stepscope([...args, ...extra, '--reveal']).stdout).toContain(right);
    }
  });

  it('accepts the right answer', () => {
    expect(stepscopeJson(args.with(-1, right))).toMatchObject({
      status: 0,
      json: { correct: true, mistakes: [] },
    });
  });
});

describe('a machine that prints 203', () => {
  const RELATIVE = ['examples/relative.txt', '--input', '1'];
  const ids = ({ json }) => json.mistakes.map(({ id }) => id);

  it.each([
    ['--outputs', '203,0'],
    ['--answer', '203'],
  ])('is explained by why %s', (...printed) => {
    const result = stepscopeJson(['why', ...RELATIVE, ...printed]);
    expect(result.status).toBe(1);
    expect(ids(result)[0]).toBe('relative-input');
    // One program tells all of the faults apart.
    const examples = result.json.mistakes.map(({ example }) => example);
    expect(new Set(examples.map(({ input }) => input)).size).toBe(1);
    expect(new Set(examples.map(({ wrong }) => wrong)).size).toBe(examples.length);
    expect(stepscope(['why', ...RELATIVE, ...printed]).stdout).toContain('check machine');
  });

  it('is told from a right one, and from one that cannot be judged', () => {
    expect(stepscope(['why', ...RELATIVE, '--outputs', '7']).status).toBe(0);
    expect(stepscope(['why', RELATIVE[0], '--outputs', '7']).status).toBe(3);
  });

  it('is followed to the write that led it astray', () => {
    const log = (...addresses) => ({ input: addresses.map((at) => `pc=${at}\n`).join('') });
    const wrong = stepscopeJson(['intcode', 'diff', ...RELATIVE], log(0, 2, 4, 7, 9, 11));
    expect(wrong).toMatchObject({ status: 1, json: { matches: false, step: '4' } });
    expect(ids(wrong)).toContain('relative-input');
    expect(stepscope(['intcode', 'diff', ...RELATIVE], log(0, 2, 4, 7)).stdout).toMatch(
      /jnz[^]*in +\[base/,
    );
    expect(stepscopeJson(['intcode', 'diff', ...RELATIVE], log(0, 2, 4, 12, 16, 18))).toMatchObject(
      {
        status: 0,
        json: { matches: true, step: null, mistakes: [] },
      },
    );
  });
});
