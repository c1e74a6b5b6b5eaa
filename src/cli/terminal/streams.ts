// A write that a pipe cannot take yet waits in a backlog. Jobs wait for that between their slices, so a
// slow reader holds the program back, and Ctrl-C is still heard.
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

const backlog: { readonly descriptor: 1 | 2; bytes: Uint8Array }[] = [];
let backlogBytes = 0;
let pump: Promise<void> | undefined;
const written = [0, 0, 0];

/** An empty pipe takes this much on macOS, and four times as much on Linux. */
const SURELY_TAKEN = 2 ** 14;
/** Past this, a job that never pauses is held up on the spot. */
const MOST_BACKLOG_BYTES = 2 ** 27;
const QUICK_RETRIES = 100;
/** After Ctrl-C, a reader that takes nothing for this long is given up on. */
const PATIENCE_MS = 200;
/** Windows reports a closed pipe as EOF. */
const CLOSED = ['EPIPE', 'ECONNRESET', 'EOF'];

function sharesPipe(): boolean {
  const [output, errors] = [fstatSync(STDOUT), fstatSync(STDERR)];
  return output.ino === errors.ino && output.dev === errors.dev;
}

/** Writes what the readers take now, and tells whether that was anything. */
function writeSome(): boolean {
  const before = backlogBytes;
  for (let head = backlog[0]; head; head = backlog[0]) {
    let taken = head.bytes.length;
    try {
      taken = writeSync(head.descriptor, head.bytes);
    } catch (error) {
      const { code = '' } = error as NodeJS.ErrnoException;
      if (code === 'EAGAIN') break;
      if (head.descriptor === STDOUT || (CLOSED.includes(code) && sharesPipe())) {
        backlogBytes = backlog.length = 0;
        // The reader has seen all that it wants, as with `| head`.
        if (CLOSED.includes(code))
          process.exit(process.exitCode === EXIT.interrupted ? undefined : EXIT.ok);
        throw failureAbout('standard output', error, EXIT.refused);
      }
    }
    backlogBytes -= taken;
    head.bytes = head.bytes.subarray(taken);
    if (head.bytes.length === 0) backlog.shift();
  }
  return backlogBytes < before;
}

/** Blocks until the backlog is written; after Ctrl-C, only while the reader keeps up. */
export function flush(status?: number): void {
  const patience = status === EXIT.interrupted ? PATIENCE_MS : Infinity;
  for (let idle = 0; backlog.length > 0 && idle < patience; idle = writeSome() ? 0 : idle + 1)
    if (idle > 0) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
}

async function drain(): Promise<void> {
  for (let idle = 0; backlog.length > 0; idle = writeSome() ? 0 : idle + 1)
    await new Promise((resume) =>
      idle < QUICK_RETRIES ? setImmediate(resume) : setTimeout(resume, 2),
    );
  pump = undefined;
}

/** Settles when all is written. Undefined if nothing is waiting. */
export const backlogWritten = (): Promise<void> | undefined => pump;

export function write(descriptor: 1 | 2, data: string | Uint8Array): void {
  if (data.length === 0) return;
  const name = descriptor === STDOUT ? 'stdout' : 'stderr';
  if (isTerminal(descriptor)) {
    clearProgress?.();
    process[name].write(data);
    return;
  }
  const bytes = typeof data === 'string' ? Buffer.from(data) : data;
  // Node's stream for a pipe makes it refuse a write rather than block.
  if ((written[descriptor] += bytes.length) > SURELY_TAKEN) void process[name];
  backlog.push({ descriptor, bytes });
  backlogBytes += bytes.length;
  if (backlogBytes > MOST_BACKLOG_BYTES) flush();
  else if (backlog.length === 1) writeSome();
  if (backlog.length > 0) pump ??= drain();
}
