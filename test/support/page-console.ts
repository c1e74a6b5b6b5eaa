// Converses with a program in the page's console.
import { SHOUTER } from './inputs.js';
import { choose, enter, paste, press, soon, textOf } from './page.js';

export const LOG = '[role=log]';

export async function shouting(open, ...commands) {
  const page = await open();
  await paste(page, SHOUTER);
  await choose(page, 'As', 'ASCII');
  await press(page, 'Run');
  await textOf(page, LOG).toBe('?\n');
  for (const command of commands) await say(page, command);
  return page;
}

export async function say(page, command) {
  await enter(page, 'Program input', command);
  await textOf(page, '.status').toContain('waiting');
  await soon(() => replies(page).then((all) => all.at(-1))).toBe(
    command.split('\n').at(-1).toUpperCase(),
  );
}

export const replies = async (page) =>
  (await page.locator(LOG).textContent()).replace(/[a-z]/g, '').match(/[A-Z]+/g) ?? [];
