import { printable, shorten } from '../../base/printable.js';
import type { Complaint } from '../../diagnose/check/judge.js';
import type { Finding, Part } from '../../diagnose/mistake.js';
import { groupFindings } from '../../diagnose/wording.js';
import { colours } from '../terminal/colours.js';
import { indent, printLine } from '../terminal/output.js';
import { formatFindings } from './findings.js';

export interface Failed {
  readonly name: string;
  /** Where the input is kept. */
  readonly input: string;
  readonly problems: readonly Complaint[];
}

const LINES_OF_CONTEXT = 6;
/** Later cases lean on earlier ones, so past this many failures the rest are only named. */
const MOST_DETAILED = 4;

export function lastLines(text: string): string {
  const lines = text.trim().split(/\r?\n/).slice(-LINES_OF_CONTEXT);
  return (
    text.trim() &&
    `\n${lines.map((line) => `| ${printable(shorten(line.replaceAll('\t', '  '), 160))}`).join('\n')}`
  );
}

/** A word as it has to be typed, in a POSIX shell and in PowerShell alike where that can be done. */
export function shellWord(word: string): string {
  return /^[\w./:=,+-]+$/.test(word)
    ? word
    : `'${printable(word).replaceAll("'", String.raw`'\''`)}'`;
}

function printFailure({ name, input, problems }: Failed, isDetailed: boolean): void {
  printLine(`${colours.red('FAIL')} ${name}`);
  if (!isDetailed) return;
  for (const { message } of problems) printLine(indent(message, 5));
  printLine(indent(`The input is saved as ${printable(input)}`, 5));
}

function printCause(
  failures: readonly Failed[],
  mistakes: readonly Finding[],
  isMachine: boolean,
): void {
  const problems = failures.flatMap((failure) => failure.problems);
  if (mistakes.length > 0) {
    const partOf = ({ id }: Finding): Part | undefined =>
      problems.find((problem) => problem.mistakes?.some((found) => found.id === id))?.part;
    const paragraphs = groupFindings(mistakes).map((group) =>
      formatFindings(group, partOf(group[0])),
    );
    printLine(`This explains all of the results:\n${paragraphs.join('')}`);
  } else if (isMachine && failures.length > MOST_DETAILED) {
    printLine(`Start with "${failures[0].name}": the later cases lean on the earlier ones.\n`);
  } else if (problems.some(({ kind }) => kind === 'wrong')) {
    printLine('No known mistake explains all of the results.\n');
  }
}

/** Leads with the cause, if there is one. */
export function printCheck(
  names: readonly string[],
  failures: readonly Failed[],
  mistakes: readonly Finding[],
  isMachine: boolean,
): void {
  printCause(failures, mistakes, isMachine);
  for (const name of names) {
    const index = failures.findIndex((failure) => failure.name === name);
    if (index < 0) printLine(`${colours.green('ok')}   ${name}`);
    else printFailure(failures[index], !isMachine || index < MOST_DETAILED);
  }
  printLine(`\n${names.length - failures.length} passed, ${failures.length} failed`);
}
