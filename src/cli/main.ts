#!/usr/bin/env node
import { CommanderError } from 'commander';
import { asFailure, EXIT } from './exit.js';
import { tell } from './output.js';
import { buildProgram } from './program.js';

function fail(error: unknown): never {
  // Commander has printed its own message, or the help that was asked for.
  if (error instanceof CommanderError) process.exit(error.exitCode === 0 ? EXIT.ok : EXIT.badInput);
  const { message, status } = asFailure(error);
  tell(message);
  process.exit(status);
}

// Leaving through `process.exit` runs the 'exit' listeners, where commands tidy up.
process.on('SIGINT', () => process.exit(EXIT.interrupted));
process.on('uncaughtException', fail);
buildProgram().parseAsync().catch(fail);
