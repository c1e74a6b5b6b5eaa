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

/** The first cause in full; and in a line each, the further causes and what else would do the same. */
function printCauses(causes: readonly Cause[], verbose: boolean): void {
  for (const [index, { findings, part, cases }] of causes.entries()) {
    const [lead, ...others] = groupFindings(findings);
    const explains = describeCases(cases, verbose);
    if (index === 0 || verbose) printLine(formatSuspect(lead, part, explains).trimEnd());
    else printLine(`${colours.bold('And also')} ${summariseSuspect(lead, null)} ${explains}`);
    for (const other of others)
      printLine(`  Or ${summariseSuspect(other, index === 0 ? lead[0].example : null)}`);
    printLine('');
  }
}

function printSmallest(
  { file, inputs = [], part, right, wrong, runs }: Smallest,
  path: string,
  isOnlyCause: boolean,
): void {
  const search = runs > 0 ? `, found in ${runs} of at most ${MOST_SHRINKING_RUNS} more runs` : '';
  const given = inputs.length > 0 ? `Given ${inputs.join(', ')}, the` : 'The';
  const what = part ? `Part ${part} is ${right}` : `${given} last output should be ${right}`;
  const shown = file
    .trim()
    .replace(/(?:,0){5,}$/, (zeros) => `, and then ${zeros.length / 2} zeros`);
  printLine(
    colours.bold(
      `No known mistake explains ${isOnlyCause ? 'the failures' : 'the other failures'}.`,
    ),
  );
  printLine(indent(`This is the smallest failing input${search}:`));
  printLine(indent(shown, 4));
  printLine(
    indent(`${what}, but yours gave ${wrong ?? 'nothing'}.\nIt is saved as ${printable(path)}\n`),
  );
}

function printFailed(label: string, list: readonly Failed[], verbose: boolean): void {
  for (const [index, { name, input, problems }] of list.entries()) {
    const ids = new Set(
      problems.flatMap(({ mistakes = [] }) => mistakes.slice(0, 1).map(({ id }) => id)),
    );
    printLine(`${label} ${name}${ids.size > 0 ? ` (${[...ids].join(', ')})` : ''}`);
    if (!verbose && index >= MOST_DETAILED) continue;
    for (const { message } of problems) printLine(indent(message, 5));
    printLine(indent(`The input is saved as ${printable(input)}`, 5));
  }
}

/** Leads with the cause, if there is one. */
export function printCheck(report: Report, verdicts: Verdicts, verbose: boolean): void {
  const { passed, failures, warnings, smallestInput } = verdicts;
  const { causes, untested, smallest } = report;
  const failed = new Set(failures.map(({ name }) => name));
  const failuresOf = ({ cases }: Cause): number => cases.filter((name) => failed.has(name)).length;
  if (failures.length === 0 && warnings.length > 0)
    printLine("It is right on inputs like the puzzle's. The warnings fail only with --strict.\n");
  const neverEnds = report.outcomes.every(({ run }) => run.trouble);
  if (neverEnds && failures.length > 0 && causes.length === 0 && !smallest)
    printLine('It never ran to its end, so start with what stopped it.\n');
  printCauses(
    causes.toSorted((a, b) => failuresOf(b) - failuresOf(a)),
    verbose,
  );
  if (smallest && smallestInput) printSmallest(smallest, smallestInput, causes.length === 0);

  printFailed(colours.red('FAIL'), failures, verbose);
  printFailed(colours.yellow('warn'), warnings, verbose);
  for (const { name, reason } of untested) printLine(`skip ${name}: not tested, since ${reason}`);
  if (verbose) for (const name of passed) printLine(`${colours.green('ok')}   ${name}`);

  const counts = [`${passed.length} passed`, `${failures.length} failed`];
  if (warnings.length > 0) counts.push(plural(warnings.length, 'warning'));
  if (untested.length > 0) counts.push(`${untested.length} not tested`);
  const isAlone = !verbose && failures.length + warnings.length + untested.length === 0;
  printLine(`${isAlone ? '' : '\n'}${counts.join(', ')}`);
}
