// The first run in a clone, with a stand-in for npm.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { scratch } from '../support/cli.js';
import { needs } from '../support/needs.js';

function setUp({ node = process.versions.node, installedFor = '', hasNpm = true }) {
  const root = mkdtempSync(join(scratch, 'clone-'));
  cpSync('scripts/set-up.js', join(root, 'scripts/set-up.mjs'));
  writeFileSync(join(root, 'scripts/build.js'), `require('fs').mkdirSync('.cache')`);
  mkdirSync(join(root, 'node_modules/assemblyscript'), { recursive: true });
  writeFileSync(join(root, 'node_modules/.node-version'), installedFor);
  if (hasNpm) writeFileSync(join(root, 'npm'), '#!/bin/sh\necho "npm $1"\n', { mode: 0o755 });
  const pretend = `data:text/javascript,Object.defineProperty(process.versions,'node',{value:'${node}'})`;
  return spawnSync(process.execPath, ['--import', pretend, 'scripts/set-up.mjs'], {
    cwd: root,
    env: { PATH: root },
    encoding: 'utf8',
  });
}

describe('setting up', needs('Unix tools'), () => {
  it.each(['18.20.4', '20.18.0', '21.7.3', '22.11.0'])(
    'refuses Node %s before it installs',
    (node) => {
      const { status, stderr } = setUp({ node });
      expect(status).toBe(1);
      expect(stderr).toContain(`This is Node ${node}`);
      expect(stderr).not.toContain('npm ci');
    },
  );

  it('installs again only when Node has changed', () => {
    expect(setUp({ installedFor: 'v21.7.3' })).toMatchObject({
      status: 0,
      stderr: expect.stringContaining('npm ci'),
    });
    expect(setUp({ installedFor: process.version })).toMatchObject({
      status: 0,
      stderr: 'Building...\n',
    });
  });

  it('says so when npm is missing', () =>
    expect(setUp({ hasNpm: false }).stderr).toMatch(/npm was not found/));
});

it('has a command that says so when it was installed without a build', () => {
  cpSync('bin', join(scratch, 'bare/bin'), { recursive: true });
  const { status, stderr } = spawnSync(
    process.execPath,
    [join(scratch, 'bare/bin/stepscope.cjs')],
    { encoding: 'utf8' },
  );
  expect(status).toBe(4);
  expect(stderr).toContain('npm pack');
});
