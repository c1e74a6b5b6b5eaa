// Starts the simulator and a browser, for the tests, the screenshots and the benchmark.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chromium } from 'playwright-core';
import { findBrowser, HOW_TO_GET_ONE } from './find-program.js';

const FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

export function launchBrowser() {
  const executablePath = findBrowser();
  if (!executablePath) throw new Error(`No browser found: ${HOW_TO_GET_ONE}.`);
  return chromium.launch({ executablePath, args: FLAGS });
}

/** Runs `stepscope ui` on a free port. */
export async function startSimulator(args = [], bin = 'dist/cli/stepscope.js') {
  const server = spawn(process.execPath, [bin, 'ui', '--port', '0', '--no-open', ...args]);
  const [line] = await Promise.race([once(server.stdout, 'data'), once(server, 'exit')]);
  if (!Buffer.isBuffer(line)) throw new Error(`stepscope ui ended with status ${line}`);
  return { address: line.toString().trim(), stop: () => server.kill() };
}
