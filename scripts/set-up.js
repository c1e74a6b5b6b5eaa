// Installs and builds whatever is missing or stale. It runs before any dependency exists.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const BUILD_INPUTS = ['src', 'examples', 'scripts', 'vite.config.ts', 'package.json'];
const BUILT = join(root, '.cache', 'built');

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

function lastChangeUnder(path) {
  if (!statSync(path).isDirectory()) return changedAt(path);
  const files = readdirSync(path, { recursive: true }).filter((name) => !/\.test\.ts$/.test(name));
  return Math.max(changedAt(path), ...files.map((name) => changedAt(join(path, name))));
}

function run(command, args, options = {}) {
  // Standard output is kept for the results of `npm start`.
  const { status } = spawnSync(command, args, { cwd: root, stdio: ['ignore', 2, 2], ...options });
  if (status !== 0) process.exit(status ?? 1);
}

function install() {
  console.error('Installing dependencies...');
  // A global install from git passes its settings down, and they would misplace this one.
  const inherited = /^npm_config_(global|prefix|location|install_links|dry_run)$/i;
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !inherited.test(name)),
  );
  const args = ['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund'];
  run('npm', args, { env, shell: process.platform === 'win32' });
}

function needsInstall() {
  if (!existsSync(join(root, 'node_modules', 'assemblyscript'))) return true;
  // During `npm install`, npm is still writing the files compared below.
  if (process.env.npm_lifecycle_event === 'prepare') return false;
  const installedAt = changedAt(join(root, 'node_modules', '.package-lock.json'));
  return changedAt(join(root, 'package-lock.json')) > installedAt + 1000;
}

function needsBuild() {
  if (process.argv[2] === '--force' || !existsSync(join(root, 'dist'))) return true;
  return BUILD_INPUTS.some((path) => lastChangeUnder(join(root, path)) > changedAt(BUILT));
}

if (needsInstall()) install();
if (needsBuild()) {
  console.error('Building...');
  run(process.execPath, ['scripts/build.js']);
  writeFileSync(BUILT, '');
}
