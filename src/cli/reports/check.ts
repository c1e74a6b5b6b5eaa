import { plural, printable } from '../../base/printable.js';
import type { Cause, Report, Smallest } from '../../diagnose/check/exam.js';
import { MOST_SHRINKING_RUNS } from '../../diagnose/check/shrink.js';
import { groupFindings, summariseSuspect } from '../../diagnose/wording.js';
import { colours } from '../terminal/colours.js';
import { indent, printLine } from '../terminal/output.js';
import type { Failed, Verdicts } from './check-verdicts.js';
import { formatSuspect } from './findings.js';

/** One bug fails many cases, so past this many the rest are only named. */
const MOST_DETAILED = 3;
const MOST_NAMED = 3;

/** A word as it has to be typed, in a POSIX shell and in PowerShell alike where that can be done. */
export function shellWord(word: string): string {
  return /^[\w./:=,+-]+$/.test(word)
    ? word
    : `'${printable(word).replaceAll("'", String.raw`'\''`)}'`;
}

function describeCases(cases: readonly string[], verbose: boolean): string {
  const named = verbose ? cases : cases.slice(0, MOST_NAMED);
  const more = cases.length - named.length;
  return `It explains ${named.map((name) => `"${name}"`).join(', ')}${more > 0 ? ` and ${more} more` : ''}.`;
}

/** A cause in full or in a line, and in a line each, what else would do the same. */
function printCause(
  { findings, part, cases }: Cause,
  heading: string | undefined,
  verbose: boolean,
): void {
  const [lead, ...others] = groupFindings(findings);
  const explains = describeCases(cases, verbose);
  const isFull = heading === undefined || verbose;
  if (isFull) printLine(formatSuspect(lead, part, explains).trimEnd());
  else printLine(`${colours.bold(heading)} ${summariseSuspect(lead, null)} ${explains}`);
  for (const other of others)
    printLine(`  Or ${summariseSuspect(other, isFull ? lead[0].example : null)}`);
  printLine('');
}

function printSmallest(
  { file, inputs = [], part, right, wrong, runs }: Smallest,
  path: string,
  heading: string,
): void {
  const search =
    runs > 0 ? ` that ${plural(runs, 'more run')} found (the limit is ${MOST_SHRINKING_RUNS})` : '';
  const given = inputs.length > 0 ? `Given ${inputs.join(', ')}, the` : 'The';
  const what = part ? `Part ${part} is ${right}` : `${given} last output should be ${right}`;
  const shown = file
    .trim()
    .replace(/(?:,0){5,}$/, (zeros) => `, and then ${zeros.length / 2} zeros`);
  printLine(colours.bold(heading));
  printLine(indent(`This is the smallest failing input${search}:`));
  printLine(indent(shown, 4));
  printLine(
    indent(`${what}, but yours gave ${wrong ?? 'nothing'}.\nIt is saved as ${printable(path)}\n`),
  );
}

function printFailed(
  label: string,
  list: readonly Failed[],
  shown: Set<string>,
  verbose: boolean,
): void {
  for (const [index, { name, input, problems }] of list.entries()) {
    const ids = new Set(
      problems.flatMap(({ mistakes = [] }) => mistakes.slice(0, 1).map(({ id }) => id)),
    );
    printLine(`${label} ${name}${ids.size > 0 ? ` (${[...ids].join(', ')})` : ''}`);
    const messages = problems.map(({ message }) => message).join('\n');
    if (!verbose && (index >= MOST_DETAILED || shown.has(messages))) continue;
    shown.add(messages);
    printLine(indent(messages, 5));
    printLine(indent(`The input is saved as ${printable(input)}`, 5));
  }
}

/** Leads with what accounts for the most failures: a known mistake, or else the smallest failing input. */
function printDiagnosis(
  { causes, smallest, outcomes }: Report,
  { failures, smallestInput }: Verdicts,
  verbose: boolean,
): void {
  const failed = new Set(failures.map(({ name }) => name));
  const failuresOf = ({ cases }: Cause): string[] => cases.filter((name) => failed.has(name));
  const ofFailures = causes
    .filter((cause) => failuresOf(cause).length > 0)
    .sort((a, b) => failuresOf(b).length - failuresOf(a).length);
  const surelyExplained = new Set(
    ofFailures.filter(({ findings }) => !findings[0].weak).flatMap(failuresOf),
  );
  const leadsWithInput = smallest !== undefined && 2 * surelyExplained.size < failures.length;

  if (leadsWithInput && smallestInput) {
    const share = ofFailures.length > 0 ? 'surely explains most of' : 'explains';
    printSmallest(smallest, smallestInput, `No known mistake ${share} the failures.`);
  }
  for (const [index, cause] of ofFailures.entries())
    printCause(cause, leadsWithInput ? 'Perhaps' : index > 0 ? 'And also' : undefined, verbose);
  if (!leadsWithInput && smallest && smallestInput)
    printSmallest(smallest, smallestInput, 'No known mistake explains the other failures.');
  if (
    failures.length > 0 &&
    ofFailures.length === 0 &&
    !smallest &&
    outcomes.every(({ run }) => run.trouble)
  )
    printLine('Your program never ran to its end, so start with what stopped it.\n');
  for (const cause of causes)
    if (!ofFailures.includes(cause)) printCause(cause, 'A warning comes from', verbose);
}

export function printCheck(report: Report, verdicts: Verdicts, verbose: boolean): void {
  const { passed, failures, warnings } = verdicts;
  const { untested } = report;
  if (failures.length === 0 && warnings.length > 0)
    printLine(
      "Your program is right on inputs like the puzzle's. The warnings fail only with --strict.\n",
    );
  printDiagnosis(report, verdicts, verbose);
  const shown = new Set<string>();
  printFailed(colours.red('FAIL'), failures, shown, verbose);
  printFailed(colours.yellow('warn'), warnings, shown, verbose);
  for (const { name, reason } of untested) printLine(`skip ${name}: not tested, since ${reason}`);
  if (verbose) for (const name of passed) printLine(`${colours.green('ok')}   ${name}`);

  const counts = [`${passed.length} passed`, `${failures.length} failed`];
  if (warnings.length > 0) counts.push(plural(warnings.length, 'warning'));
  if (untested.length > 0) counts.push(`${untested.length} not tested`);
  const isAlone = !verbose && failures.length + warnings.length + untested.length === 0;
  printLine(`${isAlone ? '' : '\n'}${counts.join(', ')}`);
}
