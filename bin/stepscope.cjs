#!/usr/bin/env node
// npm 12 runs no build when it installs, so the command that it links has to be there without one.
const { existsSync } = require('node:fs');
const { join } = require('node:path');

const command = join(__dirname, '../dist/cli/stepscope.js');
const setUp = join(__dirname, '../scripts/set-up.js');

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
