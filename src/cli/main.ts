#!/usr/bin/env node
import { yieldToEventLoop } from './drive.js';
import { asFailure, EXIT } from './exit.js';
import { parseAndRun } from './program.js';
import { tell } from './terminal/output.js';
import { allWritten } from './terminal/streams.js';

async function fail(error: unknown): Promise<void> {
  const { message, status } = asFailure(error);
  tell(message);
  await allWritten();
  process.exit(status);
}

async function main(): Promise<void> {
  process.exitCode = await parseAndRun(process.argv.slice(2));
  // A Ctrl-C from the last stretch of work is heard only when the event loop has gone all the way round.
  await yieldToEventLoop();
  await yieldToEventLoop();
}

// Leaving through `process.exit` runs the 'exit' listeners, where commands clean up.
process.on('SIGINT', () => process.exit(EXIT.interrupted));
process.on('uncaughtException', fail);
main().catch(fail);
