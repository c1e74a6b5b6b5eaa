// Installs the package as users do, into an empty folder, and uses each part of it.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, preview } from 'vite';
import { beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { launchBrowser, startSimulator } from '../../scripts/browser.js';
import { scratch } from '../support/cli.js';

const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_(package|lifecycle|config_local_prefix)|^NODE_ENV/.test(name),
  ),
);
const sh = (cwd, ...[command, ...args]) =>
  execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });

const USER_PROGRAM = `
import { solve } from 'stepscope';
import { Machine } from 'stepscope/intcode';
import { randomGrid, run } from 'stepscope/octopus';
const machine = new Machine('1001,7,1,7,1105,1,0,0');
machine.run({ maxSteps: 1e6 });
console.log([solve('55').part2, machine.read(7), run(randomGrid(20, 20, 1), 5).outcome].join());
`;

describe.skipIf(!process.env.STEPSCOPE_ALL_TESTS)(
  'installing (set STEPSCOPE_ALL_TESTS to run)',
  { timeout: 900_000 },
  () => {
    const clone = join(scratch, 'clone');
    beforeAll(() => {
      const files = sh('.', 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard')
        .split('\0')
        .filter(Boolean);
      for (const name of files) cpSync(name, join(clone, name));
      sh(clone, 'git', 'init', '-q');
      sh(clone, 'git', 'add', '-A');
      sh(
        clone,
        'git',
        '-c',
        'user.name=test',
        '-c',
        'user.email=test@example.com',
        'commit',
        '-qm',
        'All',
      );
    });

    // npm 12 runs no scripts unless it is asked to.
    it('works globally from a clone that is not built', () => {
      const [unbuilt, prefix] = [join(scratch, 'unbuilt'), join(scratch, 'linked')];
      sh(scratch, 'git', 'clone', '-q', clone, unbuilt);
      sh(unbuilt, 'npm', 'install', '--global', '--prefix', prefix, '--ignore-scripts', '.');
      expect(
        sh(unbuilt, join(prefix, 'bin/stepscope'), 'solve', 'examples/octopus.txt', '--part', '2'),
      ).toBe('234\n');
    });

    const sources = {
      tarball() {
        expect(sh(clone, 'npm', 'start', '-s')).toMatch(/octopus grid[^]*Intcode program/);
        expect(
          sh(
            join(clone, 'examples'),
            'npm',
            'start',
            '-s',
            '--',
            'solve',
            'octopus.txt',
            '--part',
            '2',
          ),
        ).toBe('234\n');
        return join(clone, sh(clone, 'npm', 'pack', '-s').trim());
      },
      git: () => `git+${pathToFileURL(clone)}`,
    };

    it.each(Object.keys(sources))('works from %s', async (route) => {
      const home = join(scratch, route);
      mkdirSync(home);
      writeFileSync(join(home, 'package.json'), '{ "type": "module" }');
      sh(home, 'npm', 'install', '--no-audit', '--no-fund', '--allow-git=all', sources[route]());
      const installed = join(home, 'node_modules/stepscope');
      expect(readdirSync(installed).sort()).toEqual([
        'LICENSE',
        'README.md',
        'bin',
        'dist',
        'docs',
        'examples',
        'package.json',
      ]);

      const bin = join(home, 'node_modules/.bin/stepscope');
      const example = join(installed, 'examples/octopus.txt');
      expect(sh(home, bin, 'solve', example, '--part', '2')).toBe('234\n');
      expect(
        JSON.parse(
          sh(home, bin, 'octopus', 'survey', '--count', '3000', '--threads', '2', '--json'),
        ).count,
      ).toBe(3000);
      for (const picture of ['a.gif', 'a.png'])
        sh(home, bin, 'octopus', 'show', example, '--steps', '2', '-o', picture);

      for (const name of ['main.js', 'main.ts']) writeFileSync(join(home, name), USER_PROGRAM);
      expect(sh(home, process.execPath, 'main.js')).toBe('5,500000,done\n');
      sh(
        home,
        resolve('node_modules/.bin/tsc'),
        '--noEmit',
        '--strict',
        '--module',
        'nodenext',
        'main.ts',
      );

      const [browser, simulator] = [await launchBrowser(), await startSimulator([example], bin)];
      onTestFinished(async () => void (simulator.stop(), await browser.close()));
      const page = await browser.newPage();
      await page.goto(simulator.address);
      await page.getByText('234', { exact: true }).waitFor();

      writeFileSync(
        join(home, 'index.html'),
        '<link rel="icon" href="data:,"><script type="module" src="./main.js"></script>',
      );
      await build({ root: home, configFile: false, logLevel: 'error' });
      const server = await preview({
        root: home,
        configFile: false,
        preview: { host: '127.0.0.1', port: 0 },
      });
      onTestFinished(() => server.close());
      const [message] = await Promise.all([
        page.waitForEvent('console'),
        page.goto(server.resolvedUrls.local[0]),
      ]);
      expect(message.text()).toBe('5,500000,done');
    });

    it('works globally from git', () => {
      const prefix = join(scratch, 'global');
      sh(
        scratch,
        'npm',
        'install',
        '--global',
        '--prefix',
        prefix,
        '--install-links',
        '--allow-git=all',
        sources.git(),
      );
      expect(
        sh(
          scratch,
          join(prefix, 'bin/stepscope'),
          'solve',
          resolve('examples/octopus.txt'),
          '--part',
          '2',
        ),
      ).toBe('234\n');
    });
  },
);
