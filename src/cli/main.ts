import { dispatch } from './dispatch.js';
import { asFailure, EXIT } from './exit.js';
import { tell } from './io/output.js';

function fail(error: unknown): never {
  const { message, status } = asFailure(error);
  tell(message);
  process.exit(status);
}

// Leaving through `process.exit` runs the 'exit' listeners, where commands clean up.
process.on('SIGINT', () => process.exit(EXIT.interrupted));
process.on('uncaughtException', fail);
dispatch(process.argv.slice(2)).then((status) => void (process.exitCode = status), fail);
