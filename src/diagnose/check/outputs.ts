// Picks a machine's outputs out of all that it prints.
import { withoutNoise } from './numbers.js';

/** What machines print besides their outputs. */
const CHATTER = [
  // A prompt has no line feed, so an output may follow it.
  /\b(?:enter|input|provide|give|type)\b[^:>?]{0,80}[:>?]/gi,
  /\b(?:part|star|output|out) ?#?\d(?=:)/gi,
  /\b\d{1,20} (?:steps|instructions|cells)\b/gi,
  /\b(?:halt|exit|finish|done|stopped|took|elapsed|loaded|value at|steps|instructions).*/gi,
  /\b(?:pc|ip|op|opcode|base|pointer|step)\b ?[=:]? ?-?\d{1,20}/gi,
];

export function readOutputs(output: string): bigint[] {
  return output
    .split(/\r\n?|\n/)
    .map((line) => CHATTER.reduce((rest, chatter) => rest.replace(chatter, ' '), line))
    .flatMap((line) => withoutNoise(line).match(/(?<![\w.])-?\d{1,400}(?=n?\b)(?!\.\d)/g) ?? [])
    .map(BigInt);
}

/** Whether the right outputs are all there in order, among other numbers. */
export function areAmongOthers(right: readonly bigint[], printed: readonly bigint[]): boolean {
  const found = printed.reduce((count, value) => count + Number(value === right[count]), 0);
  return found === right.length && printed.length > right.length;
}
