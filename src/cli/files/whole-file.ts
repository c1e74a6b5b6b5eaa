import {
  closeSync,
  fchmodSync,
  fstatSync,
  fsyncSync,
  lstatSync,
  openSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
  type Stats,
} from 'node:fs';
import { basename, dirname, isAbsolute, join, sep } from 'node:path';
import { withCleanUp } from '../clean-up.js';
import { EXIT, failureAbout } from '../exit.js';
import { STDIN } from '../terminal/streams.js';
import { STANDARD_INPUT } from './read.js';

export type Append = (bytes: Uint8Array) => void;
type Fill<Result> = (append: Append) => Promise<Result>;

/** Whether `path` leads to an input, by any name or link. */
export function isSameFile(input: string, path: string): boolean {
  try {
    const options = { bigint: true } as const;
    const source = input === STANDARD_INPUT ? fstatSync(STDIN, options) : statSync(input, options);
    const target = statSync(path, options);
    return source.isFile() && source.ino === target.ino && source.dev === target.dev;
  } catch {
    // What cannot be looked at is reported when it is read or written.
    return false;
  }
}

/** Where a chain of links ends. Unlike `realpathSync`, it does not need a file to be there yet. */
function followLinks(path: string): string {
  const folder = realpathSync.native(dirname(path));
  if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink())
    return join(folder, basename(path));
  // A target that ends in a slash has to be a folder.
  const next = readlinkSync(path).replace(/\/$/, '/.');
  return followLinks(isAbsolute(next) ? next : folder + sep + next);
}

async function writeInPlace<Result>(path: string, fill: Fill<Result>): Promise<Result> {
  const descriptor = openSync(path, 'w');
  const result = await fill((bytes) => writeFileSync(descriptor, bytes));
  closeSync(descriptor);
  return result;
}

function writeThroughDraft<Result>(
  target: string,
  older: Stats | undefined,
  fill: Fill<Result>,
): Promise<Result> {
  const draft = join(dirname(target), `.${basename(target)}.${process.pid}.tmp`);
  const descriptor = openSync(draft, 'wx', older?.mode);
  const removeDraft = (): void => rmSync(draft, { force: true });
  return withCleanUp(removeDraft, async () => {
    // The umask has taken some permissions from the new file.
    if (older && fstatSync(descriptor).mode !== older.mode) fchmodSync(descriptor, older.mode);
    const result = await fill((bytes) => writeFileSync(descriptor, bytes));
    const isEmpty = fstatSync(descriptor).size === 0;
    fsyncSync(descriptor);
    closeSync(descriptor);
    if (!isEmpty) renameSync(draft, target);
    return result;
  });
}

/**
 * Writes a file whole or not at all. An older file stays as it is until the new one is complete,
 * and also if `fill` has nothing to write.
 */
export async function writeWholeFile<Result>(path: string, fill: Fill<Result>): Promise<Result> {
  try {
    const older = statSync(path, { throwIfNoEntry: false });
    // A device or a pipe must be written to, not replaced.
    if (older && !older.isFile()) return await writeInPlace(path, fill);
    return await writeThroughDraft(followLinks(path), older, fill);
  } catch (error) {
    throw failureAbout(path, error, EXIT.refused);
  }
}
