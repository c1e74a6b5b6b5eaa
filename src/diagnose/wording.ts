// How a diagnosis is put, in the terminal and on the page alike.
import type { Example, Finding, Part } from './mistake.js';
import type { Diagnosis } from './why.js';

export function describeVerdict(
  { verdict, mistakes, complete }: Diagnosis,
  part: Part,
  answer: bigint,
): string {
  if (verdict === 'correct') return `${answer} is the right answer to part ${part}.`;
  if (verdict === 'undecided')
    return `Part ${part} is undecided within its limit, so ${answer} cannot be judged.`;
  const wrong =
    verdict === 'no answer exists'
      ? `is wrong: this input has no answer to part ${part}`
      : `is ${verdict}`;
  const none = complete
    ? ' No known mistake gives that number.'
    : ' The input is too large to replay under every known mistake, and none that was tried fits.';
  return `${answer} ${wrong}.${mistakes.length === 0 ? none : ''}`;
}

/** The findings as suspects: one mistake each, or the two halves of a pair. */
export function groupFindings(findings: readonly Finding[]): Finding[][] {
  const groups: Finding[][] = [];
  for (let at = 0; at < findings.length; at += groups[groups.length - 1].length) {
    groups.push(findings.slice(at, at + (findings[at].together === null ? 1 : 2)));
  }
  return groups;
}

export function describeSuspect(group: readonly Finding[]): string {
  return `Consistent with ${group.map(({ id }) => id).join(' together with ')}`;
}

export function describeExample({ right, wrong }: Example, part: Part): string {
  return `To confirm, run your solver on this input. Part ${part} is ${right}, but with this mistake you get ${wrong ?? 'no answer'}.`;
}
