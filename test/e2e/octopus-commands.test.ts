import { decode } from 'fast-png';
import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { formatGrid, parseGrid, randomGrid, run } from '../../src/octopus/index.js';
import { file, scratch, start, stepscope, stepscopeJson } from '../support/cli.js';
import { plainRun } from '../support/grids.js';

const GRID = 'examples/octopus.txt';
const grid = parseGrid(readFileSync(GRID));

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
    const { width, data, channels } = decode(readFileSync(png));
    const colours = Array.from(grid.energy, (_, cell) => {
      const at = channels * ((Math.floor(cell / 10) * 48 + 8) * width + (cell % 10) * 48 + 24);
      return data.slice(at, at + channels).join();
    });
    // Cells have one colour if, and only if, they have one energy.
    const firstOfItsKind = (cells) => Array.from(cells, (cell) => cells.indexOf(cell));
    expect(firstOfItsKind(colours)).toEqual(firstOfItsKind(plainRun(grid, 7).grid.energy));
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
