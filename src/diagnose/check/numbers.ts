// The numbers in what a solver printed, each with the words around it.
import { withoutLogPrefix } from '../log-lines.js';
import type { Part } from '../mistake.js';

export interface PrintedNumber {
  readonly value: bigint;
  /** The same in every run for the number in the same place of the same sentence. */
  readonly place: string;
  /** The part that a label before it names. */
  readonly part: Part | undefined;
  readonly row: number;
  /** Its line, in lower case, and the words right beside it. */
  readonly line: string;
  readonly beside: string;
  /** Whether its line is one of many alike, or calls itself debugging. */
  readonly isChatter: boolean;
}

const LABEL =
  /\b(?:(?:part|star|answer|ans|solution|task|puzzle|problem|result|p)[\s_#-]{0,3}(1|2|one|two)(?![\d,.]\d|\d)|part[\s_-]{0,3}([ab]|ii?)|(first|second)(?: (?:part|star|answer|half)|(?=:)))\b|^\s*([12ab])[:)](?=\s)/gi;
const SECOND = /^(2|two|b|ii|second)$/i;
const NUMBER = /(?<![\w.])-?(?:\d{1,3}(?:,\d{3})+\b(?!,\d)|\d{1,400}\b)(?!\.\d*[1-9])/g;

/** Numbers that are no answers: timings, the puzzle's name and its own figures. */
const NOISE = [
  /\b\d[\d.]{0,20} ?(?:[nuµμm]?s|secs?|(?:milli|micro|nano)?seconds)\b/gi,
  /\b(?:day|aoc|code|year)[ _]?\d{1,4}\b/gi,
  /\b100 (?:steps|iterations|rounds|turns|days|cycles)\b|\b(?:position|cell|address|index|pos) 0\b/gi,
  /\b100 ?[*×] ?noun ?\+ ?verb/gi,
  /\b(?:noun|verb) ?(?:is )?[=:]? ?\d{1,2}\b(?! ?\d)/gi,
  /(?<=\d)\.0+\b/g,
  // A remark in brackets after an answer.
  /(?<=[:=] ?\d{1,20} )\((?=[^)]{0,80}[a-z]{3})(?![^)]{0,80}(?:answer|part))[^)]{1,80}\)/gi,
];
const ANNOUNCEMENT = /sync|simul|\ball\b/;
/** A grid that has synced does so again after this many steps. */
const SYNC_PERIOD = 10n;
const LONGEST_LINE = 2000;
/** A line with more numbers than this is a dump of a grid or of memory. */
const MOST_IN_LINE = 8;
const MOST_LINES_ALIKE = 4;

export const withoutNoise = (line: string): string =>
  NOISE.reduce(
    (clean, noise) => clean.replace(noise, ' '),
    withoutLogPrefix(line.slice(0, LONGEST_LINE)),
  );

export function numbersPrinted(output: string): PrintedNumber[] {
  const found: (Omit<PrintedNumber, 'place' | 'isChatter'> & {
    form: string;
    index: number;
  })[] = [];
  const rowsOf = new Map<string, number[]>();
  let heading: Part | undefined;
  for (const [row, raw] of output.split(/\r\n?|\n/).entries()) {
    const labels: { at: number; part: Part }[] = [];
    const line = withoutNoise(raw)
      .toLowerCase()
      .replace(LABEL, (label, a, b, c, d, at: number) => {
        labels.push({ at, part: SECOND.test(a ?? b ?? c ?? d) ? 2 : 1 });
        return label.replace(/\d/, (digit: string) => 'ab'[Number(digit) - 1]);
      });
    const matches = [...line.matchAll(NUMBER)];
    if (matches.length > MOST_IN_LINE || /^\W*\d{10}\W*$/.test(line)) continue;
    const form = `${labels.length > 0 ? '' : (heading ?? '')}${line.replace(NUMBER, '#').replace(/\s+/g, ' ').trim()}`;
    if (matches.length > 0) (rowsOf.get(form) ?? rowsOf.set(form, []).get(form))?.push(row);
    matches.forEach(({ 0: digits, index: at }, index) => {
      const part =
        labels.length > 0 ? (labels.findLast((label) => label.at < at) ?? labels[0]).part : heading;
      const beside = `${line.slice(Math.max(0, at - 14), at).replace(/^.*\d/, '')}#${line.slice(at + digits.length, at + digits.length + 9)}`;
      const isDebugging = /\b(debug|trace|dbg)\b/i.test(raw.slice(0, 60)) && labels.length === 0;
      found.push({
        value: BigInt(digits.replaceAll(',', '')),
        part,
        line,
        beside,
        form: isDebugging ? `debug ${form}` : form,
        index,
        row,
      });
    });
    // A label alone is a heading for the lines below it.
    if (labels.length > 0)
      heading = matches.length === 0 ? labels[labels.length - 1].part : undefined;
  }

  return found.flatMap(({ form, index, ...number }) => {
    const { row } = number;
    const rows = rowsOf.get(form) ?? [row];
    const fromEnd = rows.slice(-MOST_LINES_ALIKE).reverse().indexOf(row);
    const isChatter =
      form.startsWith('debug ') ||
      (rows.length > MOST_LINES_ALIKE && (form !== '#' || fromEnd > 1));
    // A solver that runs on announces every sync, and its answer is the first.
    const isRepeated = (): boolean =>
      found.some(
        (next) =>
          next.row === rows[1] && next.index === index && next.value === number.value + SYNC_PERIOD,
      );
    const announces =
      row === rows[0] &&
      (ANNOUNCEMENT.test(form) || (rows.length > 1 && (form === '#' || isRepeated())));
    const first =
      announces && !form.startsWith('debug ')
        ? [{ ...number, place: `${form} first ${index}`, isChatter: false }]
        : [];
    return fromEnd < 0 || (isChatter && fromEnd > 0)
      ? first
      : [...first, { ...number, place: `${form} ${fromEnd} ${index}`, isChatter }];
  });
}
