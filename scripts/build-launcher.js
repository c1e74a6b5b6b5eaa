// Puts the launcher in place, and runs the usual commands through it to collect their bytecode.
import { execFileSync } from 'node:child_process';
import {
  chmodSync,
  copyFileSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';

const FOLDER = 'dist/cli';
const LAUNCHER = `${FOLDER}/stepscope.js`;
const USUAL = [
  ['solve', 'examples/octopus.txt', 'examples/intcode.txt'],
  ['solve', 'examples/octopus.txt', '--json'],
  ['intcode', 'run', 'examples/intcode.txt', '--input', '1'],
  ['intcode', 'run', 'examples/relative.txt', '--input-file', 'examples/intcode.txt'],
];
const COLLECT = `
  process.argv.splice(1, 0, 'stepscope');
  const { scripts } = require('./${LAUNCHER}');
  process.on('exit', () => scripts.forEach((script, name) => fs.writeFileSync(name + '.bytecode', script.createCachedData())));`;

export function buildLauncher() {
  writeFileSync(`${FOLDER}/package.json`, '{ "type": "commonjs" }\n');
  // Code that the launcher compiles cannot use `import()`.
  const bytecodes = readdirSync(FOLDER)
    .filter(
      (name) =>
        name.endsWith('.js') && !/\bimport\(/.test(readFileSync(`${FOLDER}/${name}`, 'utf8')),
    )
    .map((name) => `${FOLDER}/${name}.bytecode`);
  for (const path of bytecodes) writeFileSync(path, '');
  copyFileSync('scripts/launcher.cjs', LAUNCHER);
  chmodSync(LAUNCHER, 0o755);
  for (const args of USUAL) execFileSync(process.execPath, ['-e', COLLECT, ...args], { input: '' });
  for (const path of bytecodes) if (statSync(path).size === 0) rmSync(path);
}
