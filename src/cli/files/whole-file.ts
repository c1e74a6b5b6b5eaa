import {
  closeSync,
  fstatSync,
  fsyncSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { EXIT, failureAbout } from '../exit.js';
import { withCleanUp } from '../clean-up.js';
import { STANDARD_INPUT } from './read.js';
import { STDIN } from '../terminal/streams.js';

/** Whether `path` leads to an input, by any name or link. */
export function isSameFile(input: string, path: string): boolean {
  try {
    const options = { bigint: true } as const;
    const [a, b] = [
      input === STANDARD_INPUT ? fstatSync(STDIN, options) : statSync(input, options),
      statSync(path, options),
    ];
    return a.isFile() && a.ino === b.ino && a.dev === b.dev;
  } catch {
    // What cannot be looked at is reported when it is read or written.
    return false;
  }
}

/**
 * Writes a file whole or not at all. An older file stays as it is until the new one is complete,
 * and also if `fill` has nothing to write.
 */
export async function writeWholeFile<Result>(
  path: string,
  fill: (append: (bytes: Uint8Array) => void) => Promise<Result>,
): Promise<Result> {
  try {
    const older = statSync(path, { throwIfNoEntry: false });
    const target = older ? realpathSync(path) : path;
    // A device or a pipe must be written to, not replaced.
    const isReplaceable = !older || older.isFile();
    const draft = isReplaceable
      ? join(dirname(target), `.${basename(target)}.${process.pid}.tmp`)
      : target;
    const descriptor = openSync(draft, isReplaceable ? 'wx' : 'w', older?.mode);
    return await withCleanUp(
      () => isReplaceable && rmSync(draft, { force: true }),
      async () => {
        let isWritten = false;
        const result = await fill((bytes) => {
          isWritten = true;
          writeFileSync(descriptor, bytes);
        });
        if (isReplaceable) fsyncSync(descriptor);
        closeSync(descriptor);
        if (isReplaceable && isWritten) renameSync(draft, target);
        return result;
      },
    );
  } catch (error) {
    throw failureAbout(path, error, EXIT.refused);
  }
}
