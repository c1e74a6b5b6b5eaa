// Judges by its first values whether a list of integers is a program of its own.

/** The cells that an instruction takes, by its opcode. */
const SIZES: Readonly<Record<number, number>> = {
  1: 4,
  2: 4,
  3: 2,
  4: 2,
  5: 3,
  6: 3,
  7: 4,
  8: 4,
  9: 2,
};
const INSTRUCTION = /^([012]{0,3}0)?[1-9]$/;
const LONGEST_LOOK = 4000;
const FEWEST_VALUES = 3;

export const holdsHalt = (list: string): boolean => /(?<![\d-])99(?!\d)/.test(list);

/**
 * Whether these numbers could be a whole program: they open with instructions, which lead to a halt or
 * to data. Instructions that just stop are the first part of something longer.
 */
export function couldBeProgram(list: string): boolean {
  const values = list.slice(0, LONGEST_LOOK).match(/-?\d+/g) ?? [];
  let at = 0;
  while (at < values.length && INSTRUCTION.test(values[at])) at += SIZES[Number(values[at]) % 100];
  const goesOnUnseen = list.length > LONGEST_LOOK;
  return at > 0 && values.length >= FEWEST_VALUES && (at < values.length || goesOnUnseen);
}
