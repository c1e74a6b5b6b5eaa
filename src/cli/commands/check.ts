import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { printable, shorten } from '../../base/printable.js';
import type { Complaint, Exam } from '../../diagnose/check/judge.js';
import { machineExam } from '../../diagnose/check/machine-exam.js';
import { solverExam } from '../../diagnose/check/solver-exam.js';
import type { Part } from '../../diagnose/mistake.js';
import type { Puzzle } from '../../input/read.js';
import { EXIT, Failure, type Status } from '../exit.js';
import { runChild, type ChildResult } from '../solver-process/child.js';
import { withCleanUp } from '../clean-up.js';
import { FolderCopy } from '../solver-process/folder-copy.js';
import { printJson } from '../terminal/json.js';
import { likelyInput } from '../solver-process/likely-input.js';
import { note, printLine } from '../terminal/output.js';
import { ProgressBar } from '../terminal/progress.js';
import { lastLines, printCheck, shellWord, type Failed } from '../reports/check.js';

interface Options {
  readonly part?: Part;
  readonly level: 5 | 9;
  readonly big?: boolean;
  readonly seed: number;
  readonly timeout: number;
  readonly inputPath?: string;
  readonly reveal?: boolean;
  readonly json?: boolean;
}

type Kind = Puzzle | 'machine';

const PLACEHOLDER = '{}';
/** This many runs with the same answers show that a solver ignores its input. */
const RUNS_TO_TELL = 4;
/** The first run in a copy may have to build everything. */
const FIRST_RUN_PATIENCE = 6;

/** Runs the solver on one test after another, and stops early if it is taking no notice of them. */
async function runAll(
  exam: Exam,
  command: readonly string[],
  { timeout, inputPath }: Options,
  folder: string,
): Promise<ChildResult[]> {
  const copy =
    inputPath === undefined ? undefined : new FolderCopy(join(folder, 'copy'), inputPath, command);
  const path = join(folder, 'input.txt');
  const takesFile = command.some((word) => word.includes(PLACEHOLDER));
  const words = (copy?.translate(command) ?? command).map((word) =>
    word.split(PLACEHOLDER).join(path),
  );
  const bar = new ProgressBar();
  const results: ChildResult[] = [];
  try {
    for (const { file, inputs } of exam.tests) {
      writeFileSync(path, file);
      copy?.supply(file);
      const seconds = copy && results.length === 0 ? FIRST_RUN_PATIENCE * timeout : timeout;
      results.push(await runChild(words, inputs ?? (takesFile ? '' : file), seconds, copy?.cwd));
      await bar.show({ task: 'checking', done: results.length, total: exam.tests.length });
      if (
        results.length === RUNS_TO_TELL &&
        exam.judge(results.map(({ stdout }) => stdout)).constant
      )
        break;
    }
  } finally {
    bar.close();
  }
  return results;
}

function adviceOnPath(
  kind: Kind,
  command: readonly string[],
  printed: readonly bigint[],
  { inputPath, part }: Options,
): string {
  const likely = likelyInput(kind === 'octopus' ? kind : 'intcode', command, printed);
  if (inputPath !== undefined && (likely === undefined || likely === inputPath)) {
    return `It does not read ${printable(inputPath)}: name the path that it opens. If the input is compiled in, the command has to build too; an absolute path cannot be redirected.`;
  }
  const words = [
    'stepscope',
    'check',
    kind,
    ...(part ? ['--part', `${part}`] : []),
    '--input-path',
    likely ?? 'PATH',
    '--',
    ...command,
  ];
  return `If it reads a file of its own, name that file:\n  ${words.map(shellWord).join(' ')}`;
}

function problemsOf(
  { stdout, stderr, trouble }: ChildResult,
  complaints: readonly Complaint[],
  { part }: Options,
  isEverRead: (part: Part | undefined) => boolean,
): Complaint[] {
  // A wrong part 1 is often why part 2 then hangs.
  if (trouble) {
    const earlier = complaints.filter(
      (complaint) => complaint.kind === 'wrong' && complaint.part === 1,
    );
    return [...earlier, { kind: trouble.kind, message: trouble.message + lastLines(stderr) }];
  }
  return complaints.map((complaint) => {
    if (complaint.kind !== 'no answer') return complaint;
    const advice = isEverRead(complaint.part)
      ? ''
      : `; print it to standard output as "Part ${complaint.part}: N"${part ? '' : ', or test one part with --part'}`;
    return { ...complaint, message: `${complaint.message}${advice}${lastLines(stdout)}` };
  });
}

export async function run(
  kind: Kind,
  command: readonly string[],
  options: Options,
): Promise<Status> {
  const { part, level, big = false, seed, inputPath, reveal = false, json } = options;
  if (command[0] === '') throw new Failure('the command is empty');
  const lacksFile = inputPath === undefined && !command.some((word) => word.includes(PLACEHOLDER));
  if (lacksFile && command.some((word) => word === '' || word === '-encodedCommand'))
    note(
      "the command has an empty argument, which is what PowerShell makes of a bare {}; write '{}'",
    );
  if (kind === 'machine' && lacksFile) {
    throw new Failure(
      "put '{}' in the command for the program file, or name the file that it reads with --input-path: standard input carries the inputs",
    );
  }
  const exam =
    kind === 'machine'
      ? machineExam(level, big)
      : solverExam(kind, seed, part ? [part] : [1, 2], reveal);
  const folder = mkdtempSync(join(tmpdir(), 'stepscope-run-'));
  const results = await withCleanUp(
    () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }),
    () => runAll(exam, command, options, folder),
  );

  const { complaints, mistakes, constant } = exam.judge(results.map(({ stdout }) => stdout));
  const ignores =
    constant &&
    `Your ${kind === 'machine' ? 'machine' : 'solver'} ignores its input: it printed ${shorten(constant.join(' and '), 60)} every time. ${adviceOnPath(kind, command, constant, options)}`;
  const isEverRead = (wanted: Part | undefined): boolean =>
    complaints.some(
      (list) => !list.some((each) => each.kind === 'no answer' && each.part === wanted),
    );
  let saved: string | undefined;
  const failures = results.flatMap((result, index): Failed[] => {
    const problems: Complaint[] = ignores
      ? [{ kind: 'ignores input', message: ignores }]
      : problemsOf(result, complaints[index], options, isEverRead);
    if (problems.length === 0) return [];
    saved ??= mkdtempSync(join(tmpdir(), 'stepscope-check-'));
    const input = join(saved, `${kind}-${index + 1}.txt`);
    writeFileSync(input, exam.tests[index].file);
    return [{ name: exam.tests[index].name, input, problems }];
  });

  if (json)
    printJson({ passed: results.length - failures.length, failed: failures.length, failures });
  else if (ignores) printLine(ignores);
  else
    printCheck(
      exam.tests.map(({ name }) => name),
      failures,
      mistakes,
      kind === 'machine',
    );
  if (
    results.every(
      ({ trouble, stderr }) => trouble && /no such file|not ?found|ENOENT/i.test(stderr),
    )
  ) {
    const advice =
      inputPath === undefined
        ? adviceOnPath(kind, command, [], options)
        : "If that lies above this folder, run check from the project's root.";
    note(`every run missed a file. ${advice}`);
  }
  return failures.length > 0 ? EXIT.wrong : EXIT.ok;
}
