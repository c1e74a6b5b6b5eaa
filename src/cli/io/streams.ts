// Writes are synchronous, so a slow reader holds the program back rather than filling memory, and
// nothing is lost at exit.
import { fstatSync, writeSync } from 'node:fs';
import { EXIT, failureAbout } from '../exit.js';

export const STDIN = 0;
export const STDOUT = 1;
export const STDERR = 2;

const terminals: (boolean | undefined)[] = [];

export function isTerminal(descriptor: 0 | 1 | 2): boolean {
  // Node builds a stream on first use, which takes longer than a solve. Pipes and files need none.
  const stream = (['stdin', 'stdout', 'stderr'] as const)[descriptor];
  return (terminals[descriptor] ??=
    fstatSync(descriptor).isCharacterDevice() && process[stream].isTTY === true);
}

let clearProgress: (() => void) | undefined;

/** Registers what takes a progress bar off the terminal before other text goes there. */
export function beforeTerminalWrite(clear: (() => void) | undefined): void {
  clearProgress = clear;
}

export function write(descriptor: 1 | 2, text: string): void {
  if (text === '') return;
  if (isTerminal(descriptor)) {
    clearProgress?.();
    (descriptor === STDOUT ? process.stdout : process.stderr).write(text);
    return;
  }
  for (let bytes = Buffer.from(text); bytes.length > 0;) {
    try {
      bytes = bytes.subarray(writeSync(descriptor, bytes));
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === 'EAGAIN') Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
      else if (descriptor === STDERR) return;
      // The reader has seen all that it wants, as with `| head`.
      else if (code === 'EPIPE' || code === 'ECONNRESET') process.exit(EXIT.ok);
      else throw failureAbout('standard output', error, EXIT.refused);
    }
  }
}
