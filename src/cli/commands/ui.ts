import { fileURLToPath } from 'node:url';
import { EXIT, failureAbout, type Status } from '../exit.js';
import { readWith } from '../files/read.js';
import { note, printLine, tell } from '../terminal/output.js';
import { loadSite, serve } from '../server.js';

/** A steady port keeps the page's settings, and lets bookmarks work again. */
const USUAL_PORT = 8211;

async function openBrowser(address: string): Promise<void> {
  const giveUp = (): void => note('no browser could be opened; open the address yourself');
  try {
    const { default: open } = await import('open');
    const opener = await open(address);
    opener.once('error', giveUp).once('exit', (status) => {
      if (status) giveUp();
    });
  } catch {
    giveUp();
  }
}

export async function run(
  file: string | undefined,
  options: { port?: number; open: boolean },
): Promise<Status> {
  // The page parses it, so that a bad input can be mended there.
  const input = file === undefined ? undefined : await readWith(file, (bytes) => bytes);
  const site = loadSite(fileURLToPath(new URL('../web', import.meta.url)), input);

  const listening =
    options.port === undefined
      ? serve(site, USUAL_PORT).catch(() => serve(site, 0))
      : serve(site, options.port);
  const origin = await listening.catch((error: unknown) => {
    throw failureAbout(`port ${options.port ?? 0}`, error, EXIT.refused);
  });
  printLine(origin);
  tell('The simulator is running. Ctrl-C stops it.');
  if (options.open) await openBrowser(origin);
  return EXIT.ok;
}
