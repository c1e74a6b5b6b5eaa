// Installs and builds whatever is missing or stale. It runs before any dependency exists.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const BUILD_INPUTS = ['src', 'examples', 'scripts', 'vite.config.ts', 'package.json'];
const BUILT = join(root, '.cache', 'built');

/** Which Node the packages were installed for. npm leaves out native ones that do not suit it. */
const INSTALLED_FOR = join(root, 'node_modules', '.node-version');

function giveUp(message) {
  console.error(message);
  process.exit(1);
}

function checkNode() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  // As in package.json: the build's tools need a Node that can `require` a module.
  if (major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19)) return;
  giveUp(
    `Building stepscope needs Node 20.19 or later in the 20 line, or 22.12 or later. This is Node ${process.versions.node}.`,
  );
}

const isInstalledForThisNode = () =>
  existsSync(INSTALLED_FOR) && readFileSync(INSTALLED_FOR, 'utf8') === process.version;
const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

function lastChangeUnder(path) {
  if (!statSync(path).isDirectory()) return changedAt(path);
  const files = readdirSync(path, { recursive: true }).filter((name) => !/\.test\.ts$/.test(name));
  return Math.max(changedAt(path), ...files.map((name) => changedAt(join(path, name))));
}

function run(command, args, options = {}) {
  // Standard output is kept for the results of `npm start`.
  const { status, error } = spawnSync(command, args, {
    cwd: root,
    stdio: ['ignore', 2, 2],
    ...options,
  });
  if (error?.code === 'ENOENT')
    giveUp(`${command} was not found. It comes with Node, and has to be on the PATH.`);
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
  // On Windows npm is a batch file, which takes a shell, and a shell takes one string.
  if (process.platform === 'win32') run(`npm ${args.join(' ')}`, [], { env, shell: true });
  else run('npm', args, { env });
}

function needsInstall() {
  if (!existsSync(join(root, 'node_modules', 'assemblyscript'))) return true;
  // During `npm install`, npm is still writing the files compared below.
  if (process.env.npm_lifecycle_event === 'prepare') return false;
  if (!isInstalledForThisNode()) return true;
  const installedAt = changedAt(join(root, 'node_modules', '.package-lock.json'));
  return changedAt(join(root, 'package-lock.json')) > installedAt + 1000;
}

function needsBuild() {
  if (process.argv[2] === '--force' || !existsSync(join(root, 'dist'))) return true;
  return BUILD_INPUTS.some((path) => lastChangeUnder(join(root, path)) > changedAt(BUILT));
}

checkNode();
const installs = needsInstall();
if (installs) install();
if (installs || !existsSync(INSTALLED_FOR)) writeFileSync(INSTALLED_FOR, process.version);
if (needsBuild()) {
  console.error('Building...');
  run(process.execPath, ['scripts/build.js']);
  writeFileSync(BUILT, '');
}
