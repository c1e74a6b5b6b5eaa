// Firefox and WebKitGTK, each behind the three calls that a smoke test needs.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import puppeteer from 'puppeteer-core';
import { vi } from 'vitest';
import { findProgram } from '../../scripts/find-program.js';

async function firefox() {
  const executablePath = findProgram('firefox-esr', 'firefox');
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath });
  const page = await browser.newPage();
  await page.setViewport({ width: 1366, height: 650 });
  return {
    open: (address) => page.goto(address),
    reload: () => page.reload(),
    evaluate: (script) => page.evaluate(script),
    click: (xpath) => page.click(`::-p-xpath(${xpath})`),
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  server.close();
  return port;
}

async function webKit() {
  const port = await freePort();
  const driver = spawn(
    'xvfb-run',
    ['-a', '-s', '-screen 0 1400x1000x24', 'WebKitWebDriver', `--port=${port}`],
    {
      detached: true,
      stdio: 'ignore',
    },
  );
  const call = async (path, body, method = 'POST') => {
    const { value } = await (
      await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) })
    ).json();
    if (value?.error) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  };
  await vi.waitFor(() => call('/status', undefined, 'GET'), { timeout: 30_000 });
  const session = `/session/${(await call('/session', { capabilities: {} })).sessionId}`;
  await call(`${session}/window/rect`, { width: 1300, height: 950 });
  return {
    open: (url) => call(`${session}/url`, { url }),
    reload: () => call(`${session}/refresh`, {}),
    evaluate: (script) => call(`${session}/execute/sync`, { script: `return ${script}`, args: [] }),
    async click(value) {
      const [element] = Object.values(await call(`${session}/element`, { using: 'xpath', value }));
      await call(`${session}/element/${element}/click`, {});
    },
    close: () => call(session, undefined, 'DELETE').finally(() => process.kill(-driver.pid)),
  };
}

export const OTHER_BROWSERS = { Firefox: firefox, WebKitGTK: webKit };
