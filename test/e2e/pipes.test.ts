// Standard input and output, and the signals and files around them.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { linkSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it, vi } from 'vitest';
import { BIN, file, scratch, start, stepscope } from '../support/cli.js';

const ECHO = file('3,7,4,7,1105,1,0,0');
const ENDLESS = file('104,7,1105,1,0');
const GRID = 'examples/octopus.txt';

describe('inputs', () => {
  it.each([
    ['UTF-16', Buffer.from('\ufeff1\r\n-20\r\n300', 'utf16le')],
    ['big-endian UTF-16', Buffer.from('1\n-20\n300\n', 'utf16le').swap16()],
    ['Windows-1252', Buffer.from('\x931\x94\n-20\n300\n', 'latin1')],
    ['comments and a title', 'My moves\n# first\n1 // up [\n\n-20\n3e2\n\nThe end\n'],
    ['a list over several lines', '```\n[\n  1,\n  -20,\n  300\n]\n```\n'],
  ])('with %s are the same in a pipe as in a file', (_, input) => {
    const piped = stepscope(['intcode', 'run', ECHO], { input });
    const named = stepscope(['intcode', 'run', ECHO, '--input-file', file(input)]);
    expect([piped.stdout, named.stdout]).toEqual(['1\n-20\n300\n', '1\n-20\n300\n']);
  });

  it.each(['1\nnorth\n2\n', '1\n###\n2\n', '1\n2,000\n'])(
    'are refused in a pipe at the line: %j',
    (input) =>
      expect(stepscope(['intcode', 'run', ECHO], { input })).toMatchObject({
        status: 2,
        stderr: expect.stringMatching(/^standard input, line 2/),
      }),
  );
});

describe('intcode run --bytes', () => {
  it('passes every byte, and adds nothing', () => {
    const input = Buffer.from(Array.from({ length: 200_000 }, (_, at) => (at * 7 + 255) % 256));
    const { stdout } = stepscope(['intcode', 'run', ECHO, '--bytes', '--input', 'é'], {
      input,
      encoding: 'buffer',
    });
    expect(stdout.equals(Buffer.concat([Buffer.from('é'), input]))).toBe(true);
    expect(stepscope(['intcode', 'run', file('99'), '--bytes'])).toMatchObject({
      status: 0,
      stdout: '',
    });
  });

  it('stops at a value that is no byte', () =>
    expect(stepscope(['intcode', 'run', file('104,65,104,256,99'), '--bytes'])).toMatchObject({
      status: 1,
      stdout: 'A',
      stderr: expect.stringContaining('256'),
    }));
});

describe('a reader that has stopped reading', () => {
  const long = file(Array(300_000).fill('1,0,0,0').join());
  it.each([
    ['intcode', 'run', ENDLESS],
    ['intcode', 'run', ENDLESS, '--bytes'],
    ['intcode', 'run', ENDLESS, '--trace'],
    ['intcode', 'run', long, '--memory', '--json'],
    ['intcode', 'disasm', long],
    ['octopus', 'show', GRID, '--steps', '1e9'],
    ['octopus', 'random', '--size', '2000'],
  ])('does not keep Ctrl-C from %s %s (%#)', async (...args) => {
    const child = spawn(process.execPath, [BIN, ...args]);
    await once(child.stdout, 'readable');
    // Time for the pipe to fill.
    await sleep(400);
    child.kill('SIGINT');
    expect(await once(child, 'exit')).toEqual([130, null]);
    child.stdout.destroy();
  });

  it('loses nothing, and no order, when it goes on', () => {
    const command = '"$0" "$1" intcode run "$2" --max-steps 200000 2>&1 | (sleep 1; cat)';
    const { stdout } = spawnSync('sh', ['-c', command, process.execPath, BIN, ENDLESS], {
      encoding: 'utf8',
    });
    expect([stdout.startsWith('7\n'.repeat(100_000)), stdout.slice(200_000)]).toEqual([
      true,
      expect.stringContaining('limit'),
    ]);
  });

  it('ends a trace that shares its pipe', () => {
    const command = '"$0" "$1" intcode run "$2" --trace --json 2>&1 | head -1';
    const { status, stdout } = spawnSync(
      'sh',
      ['-c', command, process.execPath, BIN, file('1105,1,0')],
      { encoding: 'utf8', timeout: 30_000 },
    );
    expect([status, stdout]).toEqual([0, expect.stringContaining('jnz')]);
  });
});

it('never writes a picture over its input', () => {
  const text = readFileSync(GRID, 'utf8');
  const input = file(text, 'grid.png');
  symlinkSync(input, join(scratch, 'soft.png'));
  linkSync(input, join(scratch, 'hard.png'));
  for (const name of ['grid.png', 'soft.png', 'hard.png'])
    expect(stepscope(['octopus', 'show', input, '-o', join(scratch, name)]).status).toBe(2);
  expect(readFileSync(input, 'utf8')).toBe(text);
});

it.runIf(process.platform === 'linux')('says so when no browser opens', async () => {
  const { child, seen, ended } = start(['ui', '--port', '0'], {
    env: { PATH: scratch, BROWSER: 'false' },
  });
  try {
    await vi.waitUntil(() => seen.stderr.includes('no browser'), { timeout: 30_000 });
  } finally {
    child.kill('SIGINT');
  }
  expect((await ended).status).toBe(130);
});
