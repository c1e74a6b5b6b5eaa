// Reads someone's log of the instructions that their machine ran, one on each line.
import type { Value } from '../../base/value.js';
import { decode, refuseOtherFormats } from '../../input/decode.js';
import { InputError } from '../../input/errors.js';
import { lines } from '../../input/lines.js';
import { withoutLogPrefix } from '../log-lines.js';

export interface Executed {
  readonly address: number;
  /** The instruction's word or its opcode, if the line names it. */
  readonly opcode: Value | undefined;
  /** The line of the log, from 1. */
  readonly line: number;
}

const NUMBER = String.raw`["']?\s{0,4}[=:]?\s{0,12}(0x[\da-f]{1,12}|-?\d{1,15})\b`;
/** Tried in turn, since "address" or "i" may also name something else on a line that has "pc". */
const ADDRESS_LABELS = [
  String.raw`\b(?:pc|ip|eip|(?:instruction|instr?|program)[ _]?(?:pointer|ptr|counter))`,
  String.raw`\b(?:pointer|ptr|pos|position|cursor|index|idx|i)`,
  String.raw`(?:\b(?:address|addr|at)|@)`,
].map((label) => new RegExp(label + NUMBER, 'i'));
const OPCODE = new RegExp(String.raw`\b(?:op|op_?code|instr?|instruction|word)` + NUMBER, 'i');
const OPENING_NUMBERS =
  /^(?:step ?\d{1,15}\W)?[\s[(#]{0,12}(-?\d{1,15})\b(?:[\s\]):,;|[]{1,12}(-?\d{1,15})\b)?/;

interface Line {
  readonly text: string;
  readonly line: number;
}

function labelled(all: readonly Line[]): Executed[] {
  for (const label of ADDRESS_LABELS) {
    const found = all.flatMap(({ text, line }) => {
      const address = label.exec(text)?.[1];
      const opcode = OPCODE.exec(text)?.[1];
      return address === undefined
        ? []
        : [
            {
              address: Number(address),
              opcode: opcode === undefined ? opcode : Number(opcode),
              line,
            },
          ];
    });
    // A label on a few lines only belongs to some message.
    if (found.length * 4 >= all.length) return found;
  }
  return [];
}

function unlabelled(all: readonly Line[]): Executed[] {
  const numbered = all.filter(({ text }) => OPENING_NUMBERS.test(text));
  if (numbered.length * 4 < all.length) return [];
  // Among longer lines, a bare number is one of the program's outputs.
  const longer = numbered.filter(({ text }) => !/^\s*-?\d+\s*$/.test(text));
  const rows = (longer.length * 2 >= numbered.length ? longer : numbered).map(({ text, line }) => {
    const [, first, second] = OPENING_NUMBERS.exec(text) ?? [];
    return { first: Number(first), second: Number(second), line };
  });
  // No two instructions in a row are one cell apart, so such a column counts the steps.
  const countsSteps =
    rows.length > 1 &&
    rows.every(({ first, second }, at) => first === rows[0].first + at && !Number.isNaN(second));
  return rows.map(({ first, second, line }) => ({
    address: countsSteps ? second : first,
    opcode: undefined,
    line,
  }));
}

export function readExecuted(input: string | Uint8Array): Executed[] {
  const text = decode(input);
  refuseOtherFormats(text);
  const all = Array.from(lines(text), ({ start, end }, index) => ({
    text: withoutLogPrefix(text.slice(start, Math.min(end, start + 400))),
    line: index + 1,
  })).filter((line) => /\d/.test(line.text));
  const named = labelled(all);
  const bare = unlabelled(all);
  const executed = named.length >= bare.length ? named : bare;
  if (executed.length > 0) return executed;
  throw new InputError(
    'found no addresses in this trace; print one line for each instruction, such as "pc=4 op=1105"',
  );
}
