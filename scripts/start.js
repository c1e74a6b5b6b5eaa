// `npm start` solves the bundled examples; `npm start -- ARGS` runs the command line.
import './set-up.js';

if (process.argv.length > 2) {
  // npm has moved to the project's folder, but the user's paths start where the user is.
  process.chdir(process.env.INIT_CWD ?? '.');
} else {
  process.argv.push('solve', 'examples/octopus.txt', 'examples/intcode.txt');
}
await import('../dist/cli/stepscope.js');
