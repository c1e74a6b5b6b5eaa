// Hands each input to the user's solver in the way that its command asks for.
import { mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Run, Runner } from '../../diagnose/check/exam.js';
import { withCleanUp } from '../clean-up.js';
import { runChild } from './child.js';
import { FolderCopy, type InputPlace } from './folder-copy.js';

const PLACEHOLDER = '{}';
/** The first run in a copy may have to build everything. */
const FIRST_RUN_PATIENCE = 6;
const NOT_RUN: Run = {
  stdout: '',
  stderr: '',
  trouble: { kind: 'crash', message: 'the input does not fit the literal in the source' },
};

export const takesFile = (command: readonly string[]): boolean =>
  command.some((word) => word.includes(PLACEHOLDER));

function runnerIn(
  folder: string,
  command: readonly string[],
  timeout: number,
  place: InputPlace | undefined,
): Runner {
  const copy = place && new FolderCopy(join(folder, 'copy'), place, command);
  const path = join(folder, 'input.txt');
  const words = command.map((word) =>
    (copy?.translate(word) ?? word).split(PLACEHOLDER).join(path),
  );
  let seconds = copy ? FIRST_RUN_PATIENCE * timeout : timeout;

  function standardInput(file: string, inputs: string | undefined): string {
    if (takesFile(command)) return inputs ?? '';
    if (copy) return inputs ?? file;
    return inputs ? `${file.trimEnd()}\n${inputs}` : file;
  }

  return async (file, inputs) => {
    writeFileSync(path, file);
    if (copy?.supply(file) === false) return NOT_RUN;
    const run = await runChild(words, standardInput(file, inputs), seconds, {
      cwd: copy?.cwd,
      env: copy?.environment,
    });
    seconds = timeout;
    return run;
  };
}

/** With a `place` for its input, the solver runs in a copy of the working folder, which is removed afterwards. */
export function withRunner<Result>(
  command: readonly string[],
  timeout: number,
  place: InputPlace | undefined,
  job: (runner: Runner) => Promise<Result>,
): Promise<Result> {
  // Behind a link, a script would not know itself for the main one.
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'stepscope-run-')));
  return withCleanUp(
    () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }),
    () => job(runnerIn(folder, command, timeout, place)),
  );
}
