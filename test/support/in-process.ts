import { vi } from 'vitest';
import { asFailure } from '../../src/cli/exit.js';
import { parseAndRun } from '../../src/cli/program.js';

const written = vi.hoisted(() => ['', '', '']);
vi.mock('../../src/cli/terminal/streams.js', async (original) => ({
  ...(await original()),
  isTerminal: () => false,
  write: (descriptor, text) => (written[descriptor] += text),
}));
vi.mock('../../src/cli/files/stdin-lines.js', () => ({
  stdinLines: () => [],
  stdinChunks: () => [],
}));

/** Runs a command without starting a process. Its standard input is empty, and it has no worker threads. */
export async function runInProcess(args) {
  written.fill('');
  const status = await parseAndRun(args).catch((error) => {
    const failure = asFailure(error);
    written[2] += `${failure.message}\n`;
    return failure.status;
  });
  return { status, stdout: written[1], stderr: written[2] };
}
