import { execFileSync } from 'node:child_process';
import { chmodSync, mkdirSync, writeFileSync } from 'node:fs';
import { build } from 'vite';
import { buildKernels } from './build-kernels.js';

mkdirSync('.cache', { recursive: true });
await buildKernels();
for (const mode of ['library', 'cli', 'page']) await build({ mode });
writeFileSync('dist/cli/package.json', '{ "type": "commonjs" }\n');
chmodSync('dist/cli/stepscope.js', 0o755);
execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'tsconfig.types.json'], {
  stdio: 'inherit',
});
