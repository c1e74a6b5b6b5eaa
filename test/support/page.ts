import { afterAll, afterEach, beforeAll, describe, expect } from 'vitest';
import {
  findBrowser,
  HOW_TO_GET_ONE,
  launchBrowser,
  startSimulator,
} from '../../scripts/browser.js';

/** With STEPSCOPE_ALL_TESTS, a missing browser fails these tests. Otherwise it skips them. */
export const hasBrowser = Boolean(findBrowser() || process.env.STEPSCOPE_ALL_TESTS);

export const soon = (read) => expect.poll(read, { timeout: Number(process.env.POLL_MS ?? 60_000) });
export const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
export const textOf = (page, selector) => soon(() => page.locator(selector).first().textContent());
export const paste = (page, text) => page.getByLabel('Puzzle input').fill(text);

export async function enter(page, label, value) {
  await page.getByRole('textbox', { name: label, exact: true }).fill(value);
  await page.keyboard.press('Enter');
}

/** A suite on the built `stepscope ui`. A console error, or a request to another site, fails a test. */
export function describePage(name, define) {
  if (!hasBrowser) console.warn(`Skipping the tests of ${name}: ${HOW_TO_GET_ONE}.`);
  describe.skipIf(!hasBrowser)(name, () => {
    let [browser, simulator] = [];
    const problems = [];
    beforeAll(
      async () => void ([browser, simulator] = [await launchBrowser(), await startSimulator()]),
    );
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
      const page = await context.newPage();
      page.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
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
