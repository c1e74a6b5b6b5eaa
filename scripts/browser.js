// Starts the simulator and a browser, for the tests, the screenshots and the benchmark.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

export const HOW_TO_GET_ONE = 'install Chromium (apt install chromium), or set CHROME_PATH';

/** The first of these programs that is on the PATH. */
export function findProgram(...names) {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find((path) => existsSync(path));
}

export function findBrowser() {
  return existsSync(process.env.CHROME_PATH ?? '')
    ? process.env.CHROME_PATH
    : findProgram(...NAMES);
}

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
