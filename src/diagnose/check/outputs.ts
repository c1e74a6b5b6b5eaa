// Picks a machine's final output out of all that it prints, over all of its runs at once.
import { withoutNoise } from './numbers.js';

/** What machines print besides their outputs. */
const CHATTER = [
  // A prompt has no line feed, so an output may follow it.
  /\b(?:enter|input|provide|give|type)\b[^:>?]{0,80}[:>?]/gi,
  /\b(?:part|star|output|out) ?#?\d\b(?=:| +[a-z=])/gi,
  /\b\d{1,20} (?:steps|instructions|cells)\b/gi,
  /\b(?:took|elapsed|loaded|steps|instructions).*/gi,
  /\b(?:pc|ip|op|opcode|base|pointer|step)\b ?[=:]? ?-?\d{1,20}/gi,
];
const NUMBER = /(?<![\w.])-?\d{1,400}(?=[nL]?\b)(?!\.\d)/g;
/** A list of this many numbers is a dump of memory. */
const DUMP = /(?:-?\d{1,400}[nL]?[,\s]{1,8}){8,}-?\d{1,400}/g;
/** A trace may print this many numbers after the last output, and a heading this many before the first. */
const MOST_AFTER = 30;
const MOST_BEFORE = 6;
/** Where the output may stand among a run's numbers, as for `at()`, the likeliest first. */
const PLACES = [
  ...Array.from({ length: MOST_AFTER + 1 }, (_, after) => -1 - after),
  ...Array.from({ length: MOST_BEFORE + 1 }, (_, before) => before),
];

export function numbersIn(output: string): bigint[] {
  return output
    .split(/\r\n?|\n/)
    .map((line) => withoutNoise(line).replace(DUMP, ' '))
    .map((line) => CHATTER.reduce((rest, chatter) => rest.replace(chatter, ' '), line))
    .flatMap((line) => line.match(NUMBER) ?? [])
    .map(BigInt);
}

/** One place serves for every run, so a right number that turns up in a trace earns nothing. */
export function placeOfOutput(
  runs: readonly { printed: readonly bigint[]; right: bigint }[],
): number {
  const hits = PLACES.map(
    (place) => runs.filter(({ printed, right }) => printed.at(place) === right).length,
  );
  return PLACES[hits.indexOf(Math.max(...hits))];
}
