import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  machineTests,
  solverTests,
  type Complaint,
  type Test,
} from '../../diagnose/check/judge.js';
import type { Part } from '../../diagnose/mistake.js';
import { describeSuspect, groupFindings } from '../../diagnose/wording.js';
import { printable, shorten } from '../../base/printable.js';
import type { Puzzle } from '../../input/read.js';
import { runChild } from '../io/child.js';
import { colours } from '../io/colours.js';
import { EXIT, Failure, type Status } from '../exit.js';
import { formatFindings } from '../reports/findings.js';
import { printJson } from '../io/json.js';
import { indent, printLine } from '../io/output.js';
import { withCleanUp } from '../io/clean-up.js';

interface Options {
  readonly part?: Part;
  readonly level: 5 | 9;
  readonly big?: boolean;
  readonly seed: number;
  readonly timeout: number;
  readonly reveal?: boolean;
  readonly json?: boolean;
}

interface Failed {
  readonly name: string;
  /** Where the input is kept. */
  readonly input: string;
  readonly problems: readonly Complaint[];
}

const PLACEHOLDER = '{}';
const LINES_OF_CONTEXT = 6;

function lastLines(text: string): string {
  const lines = text.trim().split(/\r?\n/).slice(-LINES_OF_CONTEXT);
  return (
    text.trim() &&
    `\n${lines.map((line) => `| ${printable(shorten(line.replaceAll('\t', '  '), 160))}`).join('\n')}`
  );
}

async function attempt(
  test: Test,
  path: string,
  command: readonly string[],
  seconds: number,
): Promise<Complaint[]> {
  const takesFile = command.some((word) => word.includes(PLACEHOLDER));
  const words = command.map((word) => word.split(PLACEHOLDER).join(path));
  const { stdout, stderr, trouble } = await runChild(
    words,
    test.inputs ?? (takesFile ? '' : test.file),
    seconds,
  );
  const complaints = test.judge(stdout).map((complaint) => {
    const context = complaint.kind === 'no answer' ? lastLines(stdout) : '';
    return { ...complaint, message: printable(complaint.message) + context };
  });
  if (!trouble) return complaints;
  // A wrong part 1 is often why part 2 then hangs.
  const earlier = complaints.filter(({ part, mistakes }) => part === 1 && mistakes?.length);
  return [...earlier, { kind: trouble.kind, message: trouble.message + lastLines(stderr) }];
}

/** Explains each suspect in full the first time, and only names it after that. */
function report({ name, input, problems }: Failed, explained: Set<string>): void {
  printLine(`${colours.red('FAIL')} ${name}`);
  for (const { message, mistakes = [], part } of problems) {
    printLine(indent(message, 5));
    for (const group of groupFindings(mistakes)) {
      const suspect = describeSuspect(group);
      printLine(indent(explained.has(suspect) ? suspect : formatFindings(group, part).trim(), 5));
      explained.add(suspect);
    }
  }
  printLine(indent(`The input is saved as ${printable(input)}`, 5));
}

export async function run(
  kind: Puzzle | 'machine',
  command: readonly string[],
  options: Options,
): Promise<Status> {
  const { part, level, big = false, seed, timeout, reveal = false, json } = options;
  if (command[0] === '') throw new Failure('the command is empty');
  if (kind === 'machine' && !command.some((word) => word.includes(PLACEHOLDER))) {
    throw new Failure(
      'put {} in the command for the program file: standard input carries the inputs',
    );
  }
  const tests =
    kind === 'machine'
      ? machineTests(level, big)
      : solverTests(kind, seed, part ? [part] : [1, 2], reveal);
  const folder = mkdtempSync(join(tmpdir(), 'stepscope-check-'));
  const failures: Failed[] = [];
  const explained = new Set<string>();

  await withCleanUp(
    () => failures.length === 0 && rmSync(folder, { recursive: true, force: true }),
    async () => {
      for (const [index, test] of tests.entries()) {
        const input = join(folder, `${kind}-${index + 1}.txt`);
        writeFileSync(input, test.file);
        const failed = {
          name: test.name,
          input,
          problems: await attempt(test, input, command, timeout),
        };
        if (failed.problems.length > 0) {
          // The solver may have changed it.
          writeFileSync(input, test.file);
          failures.push(failed);
          if (!json) report(failed, explained);
        } else {
          rmSync(input, { force: true });
          if (!json) printLine(`${colours.green('ok')}   ${test.name}`);
        }
      }
    },
  );
  const [passed, failed] = [tests.length - failures.length, failures.length];
  if (json) printJson({ passed, failed, failures });
  else printLine(`\n${passed} passed, ${failed} failed`);
  return failed > 0 ? EXIT.wrong : EXIT.ok;
}
