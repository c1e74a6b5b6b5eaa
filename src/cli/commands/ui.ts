import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { formatGrid } from '../../octopus/grid.js';
import { EXIT, failureAbout, type Status } from '../exit.js';
import { readInput, readWith, type ReadOptions } from '../files/read.js';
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

async function inputToServe(file: string, options: ReadOptions): Promise<Uint8Array> {
  // The page parses a whole file itself, so that a bad input can be mended there.
  if (options.line === undefined) return readWith(file, (bytes) => bytes);
  const input = await readInput(file, options);
  return Buffer.from(
    input.puzzle === 'octopus' ? formatGrid(input.grid) : `${input.program.join()}\n`,
  );
}

export async function run(
  file: string | undefined,
  options: ReadOptions & { port?: number; open: boolean },
): Promise<Status> {
  const input = file === undefined ? undefined : await inputToServe(file, options);
  const name = file === undefined || file === '-' ? '' : basename(file);
  const site = loadSite(fileURLToPath(new URL('../web', import.meta.url)), input, name);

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
