// A source's errors in the form of its warnings, for hosts that list them.
import { inBrief, type InputError } from '../../input/errors.js';
import type { Remark } from './assemble.js';

/** An error about the whole source is put at its start. */
export function remarksOf(error: InputError): Remark[] {
  return (error.each ?? [error]).map((each) => ({
    line: each.line ?? 1,
    column: each.column ?? 1,
    message: inBrief(each),
  }));
}
