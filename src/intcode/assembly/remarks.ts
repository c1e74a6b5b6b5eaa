// A source's errors in the form of its warnings, for hosts that list them.
import type { InputError } from '../../input/errors.js';
import type { Remark } from './assemble.js';

/** An error about the whole source is put at its start. */
export function remarksOf(error: InputError): Remark[] {
  return (error.each ?? [error]).map(({ line = 1, column = 1, excerpt, detail }) => ({
    line,
    column,
    message: excerpt ? [excerpt.cause, excerpt.fix].filter(Boolean).join('; ') : detail,
  }));
}
