#!/usr/bin/env node
// npm 12 runs no build when it installs, so the command that it links has to be there without one.
const { existsSync } = require('node:fs');
const { join } = require('node:path');

const [command, setUp] = ['dist/cli/stepscope.js', 'scripts/set-up.js'].map((path) =>
  join(__dirname, '..', path),
);

if (!existsSync(command) && existsSync(setUp)) {
  const { status } = require('node:child_process').spawnSync(process.execPath, [setUp], {
    stdio: ['ignore', 2, 2],
  });
  if (status !== 0) process.exit(4);
}
if (!existsSync(command)) {
  console.error(
    'stepscope was installed without being built. Clone it, run "npm pack" there, and install the file that this makes.',
  );
  process.exit(4);
}
require(command);
