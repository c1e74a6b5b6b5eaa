import { Linter } from 'eslint';
import { expect, it } from 'vitest';
import { noCircles } from '../../scripts/lint-circles.js';
import { importDirection } from '../../scripts/lint-imports.js';

const config = {
  files: ['**/*.ts'],
  plugins: { own: { rules: { direction: importDirection, circles: noCircles } } },
  rules: { 'own/direction': 'error', 'own/circles': 'error' },
};

it.each([
  ['src/base/a.ts', "import '../input/read.js'", 1],
  ['src/octopus/a.ts', "export * from '../intcode/index.js'", 1],
  ['src/intcode/machine/a.ts', "import('../jit/compile.js')", 1],
  ['src/solve/a.ts', "import 'node:fs'", 1],
  ['src/index.ts', "import './cli/main.js'", 1],
  ['src/stray.ts', "import './base/work.js'", 1],
  ['src/intcode/program.ts', "import './recent-programs.js'", 1],
  ['src/intcode/program.ts', "export * from './index.js'", 1],
  ['src/diagnose/replayer.ts', "import('./intcode/replayer.js')", 1],
  ['src/diagnose/a.ts', "import './octopus/diff.js'; import '../octopus/grid.js'", 0],
  ['src/cli/a.ts', "import 'node:fs'; import '../render/picture.js'", 0],
])('the linter, in %s, on %s', (filename, code, complaints) => {
  expect(new Linter().verify(code, config, filename)).toHaveLength(complaints);
});
