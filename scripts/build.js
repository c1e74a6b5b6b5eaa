import { execFileSync } from 'node:child_process';
import { chmodSync, mkdirSync } from 'node:fs';
import { build } from 'vite';
import { buildKernels } from './build-kernels.js';

mkdirSync('.cache', { recursive: true });
await buildKernels();
await build({ mode: 'package' });
await build({ mode: 'page' });
chmodSync('dist/stepscope.js', 0o755);
execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'tsconfig.types.json'], {
  stdio: 'inherit',
});
