import { spawn } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decode } from 'fast-png';
import { describe, expect, it } from 'vitest';
import { assemble, Machine } from '../../src/intcode/index.js';
import { BIN, file, scratch, stepscope, stepscopeJson } from '../support/cli.js';
import { corpus, readCorpus } from '../support/corpus.js';
import { needs } from '../support/needs.js';

const printing = (...values) => file(`${values.map((value) => `out ${value}\n`).join('')}halt`);
const run = (...args) => stepscope(['intcode', 'run', ...args]);
const runJson = (...args) => stepscopeJson(['intcode', 'run', ...args]).json;
const count = (rows, tile) => rows.join('').split(tile).length - 1;

describe('devices', () => {
  const drawing = printing(-2, 5, 1, 0, 6, 4, -1, 0, 77);

  it('prints the last picture, or puts it in the JSON', () => {
    expect(run(drawing, '--device', 'screen')).toMatchObject({
      status: 0,
      stdout: '#  \n  o\nscore 77\n',
    });
    expect(runJson(drawing, '--device', 'screen')).toMatchObject({
      picture: { left: -2, top: 5, rows: ['1  ', '  4'] },
      score: '77',
      outputs: { length: 9 },
    });
    expect(runJson(file('99,0'), '--device', 'screen')).toMatchObject({
      picture: { rows: [] },
      score: null,
    });
  });

  it("takes given inputs, then standard input's or the device's", () => {
    const maze = stepscopeJson(
      ['intcode', 'run', 'examples/maze.asm', '--device', 'droid', '--input', '4'],
      { input: '1\n' },
    );
    expect(maze).toMatchObject({
      status: 3,
      json: { picture: { left: 0, top: -1, rows: ['1 ', '10'] } },
    });
    const ant = runJson(
      'examples/ant.asm',
      '--device',
      'painter',
      '--input',
      '1',
      '--max-steps',
      '12',
    );
    expect(ant.picture).toEqual({ left: -1, top: 0, rows: ['10'] });
  });

  it('writes a PNG and a GIF, and never over an input', () => {
    const [png, gif] = ['a.png', 'a.gif'].map((name) => join(scratch, name));
    for (const name of [png, gif])
      expect(run(drawing, '--device', 'screen', '-o', name).status).toBe(0);
    const { width, data, palette } = decode(readFileSync(png));
    expect(palette[data[(10 + 32 + 16) * width + width / 2 + 32]]).toEqual([255, 214, 102]);
    expect(readFileSync(gif).toString('latin1').split('\x21\xf9\x04')).toHaveLength(11);
    expect(
      run(
        drawing,
        '--device',
        'screen',
        '--input-file',
        file('1', 'in.png'),
        '-o',
        join(scratch, 'in.png'),
      ).stderr,
    ).toMatch(/names the input/);
    expect(run(drawing, '-o', png)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/--device/),
    });
  });

  it('keeps what was drawn before an output that it cannot take', () => {
    expect(run(printing(0, 0, 1, 1e9, 0, 1), '--device', 'screen')).toMatchObject({
      status: 3,
      stdout: '#\n',
      stderr: expect.stringMatching(/1000000000, 0.*4,096 tiles/),
    });
    expect(runJson(printing(0, 0, 1, 1e9, 0, 1), '--device', 'screen')).toMatchObject({
      error: expect.any(String),
      picture: { rows: ['1'] },
    });
    const png = join(scratch, 'partly.png');
    expect(run(printing(0, 0, 1, 1, 0, 55), '--device', 'screen', '-o', png)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/55 as the screen's tile/),
    });
    expect(existsSync(png)).toBe(true);
  });

  it('plays by the arrow keys on a terminal', needs('a terminal'), async () => {
    const command = `stty cols 80 rows 24; '${process.execPath}' '${BIN}' intcode run examples/maze.asm --device droid`;
    const child = spawn('script', ['-qec', command, '/dev/null'], {
      env: { ...process.env, TERM: 'xterm', NO_COLOR: '1' },
    });
    let seen = '';
    child.stdout.on('data', (chunk) => (seen += chunk));
    await expect.poll(() => seen, { timeout: 30_000 }).toContain('arrows move');
    child.stdin.write('\x1b[C\x1b[D\x1b[Dq');
    expect(await new Promise((done) => child.on('close', done))).toBe(0);
    expect(seen.split('\x1b[?1049l')[1]).toMatch(/^<\.\.#\r\n/);
  });

  it('draws the real days 11, 13 and 15', needs('real inputs'), () => {
    const day = (number, device, ...args) =>
      runJson(join(corpus, `intcode/day${number}.txt`), '--device', device, ...args);
    const given = (name) => ['--input-file', join(corpus, `intcode/${name}.in`)];
    // The file holds the colours that an independent robot read.
    expect(day(11, 'painter')).toEqual(day(11, 'painter', ...given('day11-part1')));
    expect(day(11, 'painter', '--input', '1').picture.rows).toHaveLength(6);
    const won = day(13, 'screen', '--set', '0=2', ...given('day13-part2'));
    expect(won.score).toEqual(won.outputs.findLast((_, at) => won.outputs[at - 2] === '-1'));
    expect(count(won.picture.rows, '2')).toBe(0);
    expect(count(won.picture.rows, '4')).toBe(1);
    const { rows } = day(15, 'droid', ...given('day15-part1')).picture;
    expect(rows.length).toBe(41);
    expect(rows[0].length).toBe(41);
    expect(count(rows, '2')).toBe(1);
  });
});

describe('assembly source', () => {
  it('is taken by every command', () => {
    const day2 = file('add [0], [0], [3]\nadd [1], [2], [0]\nhalt\nzeros 100');
    expect(stepscopeJson(['intcode', 'search', day2, '--target', '5']).json.answer).toBe('5');
    expect(stepscopeJson(['solve', day2]).json.part1).toBe('14');
    expect(stepscope(['intcode', 'disasm', 'examples/countdown.asm']).stdout).toMatch(
      /again: +out +\[count\]/,
    );
    expect(
      stepscope(['why', 'examples/countdown.asm', '--input', '2', '--outputs', '2,1']).status,
    ).toBe(0);
    expect(
      stepscope(['intcode', 'diff', 'examples/countdown.asm', '--input', '2'], {
        input: '0\n2\n8\n',
      }).stdout,
    ).toMatch(/line 3, again/);
    expect(stepscope(['octopus', 'fate', day2]).stderr).toMatch(
      /Intcode assembly, not an octopus grid/,
    );
  });

  it('gives labels and lines in traces, faults and waits', () => {
    expect(run('examples/countdown.asm', '--input', '1', '--trace').stdout).toMatch(
      /2 +line 3, again +out +\[count\] +output count \(1\)/,
    );
    expect(run('examples/greeter.asm', '--ascii').stderr).toMatch(
      /waiting for input \(line 11, read\)/,
    );
    const faulty = file('start: out 1\nout [-1]');
    expect(run(faulty).stderr).toMatch(/fault at address 2 \(line 2, start\+2\)/);
    expect(runJson(faulty).fault).toMatchObject({ address: 2, line: 2, label: 'start+2' });
  });

  it('sets cells by label, and names a missing stack', () => {
    expect(run(file('out [x]\nhalt\nx: data 1'), '--set', 'x=5').stdout).toBe('5\n');
    expect(run(file('out 1\nhalt'), '--set', 'x=5').status).toBe(2);
    expect(run(file('top: call f(77, 77)\njmp top\nf: ret')).stderr).toMatch(
      /start with "arb stack"/,
    );
  });

  it('has all its errors reported', () => {
    const { status, stderr } = run(file('outt 1\njmp gone', 'slips.asm'));
    expect(status).toBe(2);
    expect(stderr.match(/slips.asm, line \d/g).length).toBe(2);
  });
});

describe('understanding a program', () => {
  const profile = (...args) => stepscopeJson(['intcode', 'profile', ...args]).json;

  it('profiles by address and by function', () => {
    expect(profile('examples/countdown.asm', '--input', '3')).toMatchObject({
      steps: '14',
      addresses: { 0: 1, 2: 3, 4: 3, 8: 3, 12: 3, 15: 1 },
    });
    const { stdout } = stepscope([
      'intcode',
      'profile',
      'test/fixtures/assembly-v2.asm',
      '--input',
      '10',
    ]);
    expect(stdout).toMatch(/% +11 +18 +factorial\n/);
    expect(profile('examples/ant.asm', '--device', 'painter').steps).toBe('66001');
  });

  it('tries a program on the given inputs', () => {
    const program = file(assemble('in [go+2]\ngo: jz 0, 0\ndata 0, 0\nout 7\nhalt').join());
    expect(stepscope(['intcode', 'disasm', program]).stdout).not.toMatch(/out +7/);
    expect(stepscope(['intcode', 'disasm', program, '--input', '7']).stdout).toMatch(/out +7/);
  });

  it('lists as code what the real days run', needs('real inputs'), () => {
    const path = (name) => join(corpus, 'intcode', name);
    const ranOnDay23 = Array.from({ length: 50 }, (_, node) => {
      const machine = new Machine(readCorpus('intcode/day23.txt')).input(node, -1, 1, 2, -1);
      return Array.from({ length: 300 }, () => {
        machine.run({ maxSteps: 1 });
        return machine.pointer;
      });
    });
    const ran = (name, ...args) => Object.keys(profile(path(name), ...args).addresses).map(Number);
    for (const [name, addresses, ...args] of [
      ['day05.txt', ran('day05.txt', '--input', '5'), '--input', '5'],
      ['day23.txt', [...new Set(ranOnDay23.flat())]],
      ['day25.txt', ran('day25.txt', '--input-file', path('day25-part1.in'))],
    ]) {
      const { lines } = stepscopeJson(['intcode', 'disasm', path(name), ...args]).json;
      const code = lines
        .filter((line) => !/ (data|zeros) /.test(line))
        .map((line) => Number(/; (\d+)/.exec(line)[1]));
      expect(
        addresses.filter((address) => code.includes(address)).length / addresses.length,
      ).toBeGreaterThan(0.95);
      expect(lines.join()).not.toContain('data "');
    }
  });
});
