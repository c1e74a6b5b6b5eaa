#!/usr/bin/env node
import { yieldToEventLoop } from './drive.js';
import { asFailure, EXIT } from './exit.js';
import { parseAndRun } from './program.js';
import { tell } from './terminal/output.js';
import { allWritten, dropQueued } from './terminal/streams.js';

/** After Ctrl-C, how long a reader gets to take the rest of a line. */
const PATIENCE_MS = 200;

async function fail(error: unknown): Promise<void> {
  const { message, status } = asFailure(error);
  tell(message);
  await allWritten();
  process.exit(status);
}

function interrupt(): void {
  // Leaving through `process.exit` runs the 'exit' listeners, where commands clean up.
  const leave = (): never => process.exit(EXIT.interrupted);
  process.exitCode = EXIT.interrupted;
  dropQueued();
  setTimeout(leave, PATIENCE_MS);
  void allWritten().then(leave);
}

async function main(): Promise<void> {
  process.exitCode = await parseAndRun(process.argv.slice(2));
  // A Ctrl-C from the last stretch of work is heard only when the event loop has gone all the way round.
  await yieldToEventLoop();
  await yieldToEventLoop();
}

process.on('SIGINT', interrupt);
process.on('uncaughtException', fail);
main().catch(fail);
