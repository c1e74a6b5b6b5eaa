// Writes the site to a folder. A list there records what was written, so that a later export replaces
// those files and no others.
import { createHash } from 'node:crypto';
import { lstatSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { printable } from '../../base/printable.js';
import { EXIT, Failure, failureAbout } from '../exit.js';
import type { Site } from '../site.js';
import { writeWholeFile } from './whole-file.js';

const LIST = '.stepscope-export.json';
const VERSION = 1;
/** No path of ours leaves the folder. */
const PLAIN_PATH = /^(?:assets\/)?\w[\w.-]*$/;

interface Written {
  readonly path: string;
  readonly sha256: string;
}

export const sha256Of = (bytes: Uint8Array): string =>
  createHash('sha256').update(bytes).digest('hex');

function notOurs(path: string): Failure {
  return new Failure(
    `${printable(path)}: stepscope did not write this, or it has changed since, so nothing was exported; choose another folder, or move it away`,
  );
}

/** Undefined if nothing is there. A link or a folder is like no file of ours. */
function sha256At(path: string): string | undefined {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  return stats && (stats.isFile() ? sha256Of(readFileSync(path)) : 'no file');
}

function parseList(text: string): { version?: unknown; files?: Written[] } {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    return {};
  }
}

/** The files of an earlier export that are still as it left them. */
function ownFilesIn(folder: string): Written[] {
  const list = join(folder, LIST);
  const stats = lstatSync(list, { throwIfNoEntry: false });
  if (!stats) return [];
  const { version, files } = stats.isFile() ? parseList(readFileSync(list, 'utf8')) : {};
  if (typeof version === 'number' && version > VERSION)
    throw new Failure(
      `${printable(folder)}: a newer stepscope exported to this folder; choose another`,
    );
  if (version !== VERSION || !Array.isArray(files)) throw notOurs(list);
  return files.filter(
    (file) =>
      typeof file?.path === 'string' &&
      PLAIN_PATH.test(file.path) &&
      file.sha256 &&
      sha256At(join(folder, file.path)) === file.sha256,
  );
}

async function write(path: string, bytes: Uint8Array): Promise<void> {
  mkdirSync(dirname(path), { recursive: true });
  await writeWholeFile(path, async (append) => append(bytes));
}

async function replaceFiles(site: Site, folder: string): Promise<void> {
  const own = ownFilesIn(folder);
  const fresh: (Written & { bytes: Uint8Array })[] = [];
  for (const [path, bytes] of site) {
    const sha256 = sha256Of(bytes);
    const found = sha256At(join(folder, path));
    if (found === undefined || own.some((file) => file.path === path))
      fresh.push({ path, sha256, bytes });
    // Someone else's file with the very same bytes serves as it is, and stays theirs.
    else if (found !== sha256) throw notOurs(join(folder, path));
  }

  const writeList = (files: readonly Written[]): Promise<void> => {
    const list = { version: VERSION, files: files.map(({ path, sha256 }) => ({ path, sha256 })) };
    return write(join(folder, LIST), Buffer.from(`${JSON.stringify(list, undefined, 2)}\n`));
  };
  // If the export is interrupted, the next one still knows each file for its own.
  await writeList([...own, ...fresh]);
  for (const { path, bytes } of fresh) await write(join(folder, path), bytes);
  for (const { path } of own) if (!site.has(path)) rmSync(join(folder, path), { force: true });
  await writeList(fresh);
}

export async function exportSite(site: Site, folder: string): Promise<void> {
  if (folder === '') throw new Failure('--export needs the name of a folder');
  await replaceFiles(site, folder).catch((error: unknown) => {
    throw failureAbout(folder, error, EXIT.refused);
  });
}
