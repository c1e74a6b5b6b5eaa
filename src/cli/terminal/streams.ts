// Standard output and standard error. Node keeps what a slow reader has not taken yet, and jobs wait
// for `allWritten` between their slices. So a slow reader holds a job back, and Ctrl-C still stops it.
import { fstatSync, writeFileSync } from 'node:fs';
import { Writable } from 'node:stream';
import { isatty } from 'node:tty';
import { EXIT, failureAbout } from '../exit.js';

export const STDIN = 0;
export const STDOUT = 1;
export const STDERR = 2;

type Output = typeof STDOUT | typeof STDERR;

interface Piece {
  readonly output: Output;
  readonly data: string | Uint8Array;
}

/** Windows reports a closed pipe as EOF. */
const CLOSED_PIPE = ['EPIPE', 'ECONNRESET', 'EOF'];

const STATS = { [STDOUT]: fstatSync(STDOUT), [STDERR]: fstatSync(STDERR) };
const TERMINALS = [STDIN, STDOUT, STDERR].filter(isatty);

export const isTerminal = (descriptor: typeof STDIN | Output): boolean =>
  TERMINALS.includes(descriptor);

function onWriteError(output: Output, error: NodeJS.ErrnoException): void {
  const isClosed = CLOSED_PIPE.includes(error.code ?? '');
  const sharesPipe =
    STATS[STDOUT].ino === STATS[STDERR].ino && STATS[STDOUT].dev === STATS[STDERR].dev;
  // The reader has seen all that it wants, as with `| head`.
  if (isClosed && (output === STDOUT || sharesPipe)) process.exit();
  // A failure of standard error has nowhere to be reported.
  if (output === STDOUT) throw failureAbout('standard output', error, EXIT.refused);
}

function streamOf(output: Output): NodeJS.WriteStream {
  const stream = output === STDOUT ? process.stdout : process.stderr;
  if (stream.listenerCount('error') === 0)
    stream.on('error', (error) => onWriteError(output, error));
  return stream;
}

let isDropping = false;

/** Both outputs go through one queue, so that they stay in order when they share a pipe. */
const queue = new Writable({
  objectMode: true,
  write({ output, data }: Piece, _, done) {
    if (isDropping) return done();
    const stream = streamOf(output);
    const hasRoom = stream.write(data, () => {
      if (!isTaken) done();
    });
    const isTaken = hasRoom && stream.writableLength === 0;
    if (isTaken) done();
  },
});

/** Lets the piece that is being written finish, so that no line is cut in two, and drops the rest. */
export function dropQueued(): void {
  isDropping = true;
}

export const isReaderBehind = (): boolean => queue.writableLength > 0;

export async function allWritten(): Promise<void> {
  if (isReaderBehind())
    await new Promise((resolve) => queue.write({ output: STDOUT, data: '' }, resolve));
}

/** Node's stream for a file ignores a write that is cut short, as when the disk fills up. */
function writeToFile(output: Output, data: string | Uint8Array): void {
  try {
    writeFileSync(output, data);
  } catch (error) {
    onWriteError(output, error as NodeJS.ErrnoException);
  }
}

let clearProgress: (() => void) | undefined;

/** Registers what takes a progress bar off the terminal before other text goes there. */
export function beforeTerminalWrite(clear: (() => void) | undefined): void {
  clearProgress = clear;
}

export function write(output: Output, data: string | Uint8Array): void {
  if (data.length === 0) return;
  if (isTerminal(output)) {
    clearProgress?.();
    streamOf(output).write(data);
  } else if (STATS[output].isFile()) {
    writeToFile(output, data);
  } else {
    queue.write({ output, data });
  }
}
