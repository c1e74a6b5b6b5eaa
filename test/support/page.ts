import { readFileSync } from 'node:fs';
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished } from 'vitest';
import { launchBrowser, startSimulator } from '../../scripts/browser.js';
import { Projection } from '../../src/web/octopus/camera.js';
import { WHOLE_GRID } from '../../src/web/workspace/document.js';
import { file } from './cli.js';
import { needs } from './needs.js';

const PATIENCE_MS = Number(process.env.POLL_MS ?? 60_000);
export const soon = (read) => expect.poll(read, { timeout: PATIENCE_MS });
export const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
export const textOf = (page, selector) => soon(() => page.locator(selector).first().textContent());
export const paste = (page, text) => page.getByLabel('Puzzle input').fill(text);

export const field = (page, label) => page.getByRole('textbox', { name: label, exact: true });
export const valueOf = (page, label) => soon(() => field(page, label).inputValue());
export const boxText = (page) => valueOf(page, 'Puzzle input');
export const tab = (page, name) =>
  page.getByRole('navigation').getByRole('button', { name }).click();

export async function downloaded(page, button) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, button)]);
  return readFileSync(await download.path());
}

export async function simulatorWith(text) {
  const simulator = await startSimulator([file(text)]);
  onTestFinished(() => void simulator.stop());
  return simulator.address;
}

/** Where a cell's middle is on the screen, while the whole grid is in view. */
export async function centreOfCell(page, size, row, column) {
  const { x, y, width, height } = await page.getByRole('application').boundingBox();
  const [across, down] = new Projection(WHOLE_GRID, size, { width, height }).centreOf(
    row * size.width + column,
  );
  return [x + across, y + down];
}

export async function enter(page, label, value) {
  await page.getByRole('textbox', { name: label, exact: true }).fill(value);
  await page.keyboard.press('Enter');
}

/** A suite on the built `stepscope ui`. A console error, or a request to another site, fails a test. */
export function describePage(name, define) {
  describe(name, needs('Chromium'), () => {
    let browser;
    let simulator;
    const problems = [];
    beforeAll(async () => {
      browser = await launchBrowser();
      simulator = await startSimulator();
    });
    afterEach(async () => {
      for (const context of browser.contexts()) await context.close();
      expect(problems.splice(0)).toEqual([]);
    });
    afterAll(async () => {
      simulator?.stop();
      await browser?.close();
    });

    define(async (address = '', options = {}) => {
      const context = await browser.newContext({
        viewport: { width: 1360, height: 900 },
        ...options,
      });
      context.setDefaultTimeout(PATIENCE_MS);
      await options.prepare?.(context);
      const page = await context.newPage();
      page.on(
        'console',
        (message) =>
          message.type() === 'error' && !options.mayLogErrors && problems.push(message.text()),
      );
      page.on('pageerror', (error) => problems.push(error.stack));
      context.on(
        'request',
        (request) =>
          /^https?:\/\/(?!127\.0\.0\.1)/.test(request.url()) && problems.push(request.url()),
      );
      await page.goto(new URL(address, simulator.address).href);
      return page;
    });
  });
}
