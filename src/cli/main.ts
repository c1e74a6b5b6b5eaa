#!/usr/bin/env node
import { breathe } from './drive.js';
import { flush } from './terminal/streams.js';
import { asFailure, EXIT } from './exit.js';
import { tell } from './terminal/output.js';
import { parseAndRun } from './program.js';

function fail(error: unknown): never {
  const { message, status } = asFailure(error);
  tell(message);
  process.exit(status);
}

// Leaving through `process.exit` runs the 'exit' listeners, where commands clean up.
process.on('SIGINT', () => process.exit(EXIT.interrupted));
process.on('uncaughtException', fail);
process.on('exit', flush);
parseAndRun(process.argv.slice(2)).then(async (status) => {
  process.exitCode = status;
  // A Ctrl-C that came during the last stretch of work is heard only in a whole turn of the event loop.
  await breathe();
  await breathe();
}, fail);
