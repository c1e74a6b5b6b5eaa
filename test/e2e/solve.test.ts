import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { parseGrid } from '../../src/octopus/index.js';
import { file, stepscope, stepscopeJson } from '../support/cli.js';
import { plainRun } from '../support/grids.js';

const GRID = 'examples/octopus.txt';
const NEVER = 'examples/octopus-never.txt';
const PROGRAM = 'examples/intcode.txt';
const grid = parseGrid(readFileSync(GRID));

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
