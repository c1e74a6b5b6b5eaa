// Picks a solver's answers out of whatever else it prints.
import type { Part } from '../mistake.js';

const LABELS = {
  1: /\b(?:(?:part|star|answer|solution|task|p)[\s_#-]*(?:1|one)|part[\s_-]*[ai])\b/i,
  2: /\b(?:(?:part|star|answer|solution|task|p)[\s_#-]*(?:2|two)|part[\s_-]*(?:b|ii))\b/i,
};
const ANY_LABEL = new RegExp(`(?=${LABELS[1].source}|${LABELS[2].source})`, 'i');

/** Numbers that are no answers: colours, timings, the puzzle's name and its own figures. */
const NOISE = [
  // eslint-disable-next-line no-control-regex
  /\x1b\[[\d;]*[a-z]/gi,
  /\b\d[\d.]{0,20} ?(?:[nuµμm]?s|secs?|(?:milli|micro|nano)?seconds)\b/gi,
  /\b(?:day|aoc|code|year) ?\d{1,4}\b/gi,
  /\b(?:after|in) 100 steps\b|\b(?:position|cell|address) 0\b/gi,
  /\b100 ?[*×] ?noun ?\+ ?verb/gi,
  /\b(?:noun|verb) ?[=:]? ?\d{1,2}\b(?! ?\d)/gi,
];

function numbersIn(text: string): bigint[] {
  const numbers = text.match(/(?<![\w.])-?(?:\d{1,3}(?:,\d{3})+\b|\d{1,400}\b)(?!\.\d)/g) ?? [];
  return numbers.map((digits) => BigInt(digits.replaceAll(',', '')));
}

/** The answers for `parts`, in order; undefined where there is no telling. */
export function readAnswers(output: string, parts: readonly Part[]): (bigint | undefined)[] {
  const text = NOISE.reduce((clean, noise) => clean.replace(noise, ' '), output);
  const sections = text.split(ANY_LABEL);
  if (sections.some((section) => LABELS[1].test(section) || LABELS[2].test(section))) {
    return parts.map((part) => {
      const labelled = sections.filter((section) => LABELS[part].test(section));
      return labelled
        .map((section) => numbersIn(section.replace(LABELS[part], ' ')).at(0))
        .findLast((n) => n !== undefined);
    });
  }
  const bare = text.split('\n').filter((line) => /^\s*-?\d+\s*$/.test(line));
  // "1656,195" is two answers, where "1,656" alone would be one.
  const candidates = [text, text.replaceAll(',', ' '), bare.join(' ')].map(numbersIn);
  const found = candidates.find((numbers) => numbers.length === parts.length);
  if (found) return found;
  const both = candidates.find((numbers) => numbers.length === 2);
  return parts.map((part) => both?.[part - 1]);
}
