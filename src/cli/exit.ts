// The one place that maps what went wrong to a message and an exit status.
import { printable } from '../base/printable.js';
import { SeveralInputsError } from '../input/candidates.js';
import { inFile, InputError, MayBeProgramError, ValueTooLargeError } from '../input/errors.js';
import { NotDay2Error } from '../intcode/day2/not-day2.js';
import { MemoryFullError } from '../intcode/machine/memory.js';
import { CHOOSE_BY_LINE, FOR_LATER_DAYS, READ_AS_PROGRAM } from './reports/advice.js';

export const EXIT = {
  ok: 0,
  wrong: 1,
  badInput: 2,
  undecided: 3,
  refused: 4,
  bug: 70,
  interrupted: 130,
} as const;

export type Status = (typeof EXIT)[keyof typeof EXIT];

/** An expected way for a command to fail. Its message is ready to print. */
export class Failure extends Error {
  constructor(
    message: string,
    readonly status: Status = EXIT.badInput,
    /** What the JSON holds beside the error. */
    readonly fields: object = {},
  ) {
    super(message);
  }
}

const SYSTEM_CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'no such file or folder',
  ENOTDIR: 'a part of the path is not a folder',
  EISDIR: 'this is a folder, not a file',
  ELOOP: 'too many symbolic links, which may lead round in a circle',
  ENAMETOOLONG: 'the name is too long',
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file is larger than the system allows',
  EROFS: 'the disk is read-only',
  EADDRINUSE: 'the port is in use; choose another with --port, or any free one with --port 0',
};

function isSystemError(error: unknown): error is Error & { code: string } {
  return error instanceof Error && 'syscall' in error && 'code' in error;
}

/** Makes a `Failure` of a bad input, a limit or a system error. Anything else is a bug, and passes through. */
export function failureAbout(
  subject: string,
  error: unknown,
  systemStatus: Status = EXIT.badInput,
): unknown {
  if (error instanceof MemoryFullError) {
    return new Failure(`${printable(subject)}: ${error.message}`, EXIT.undecided);
  }
  if (error instanceof NotDay2Error)
    return new Failure(`${inFile(subject, error)}; ${FOR_LATER_DAYS}`);
  if (error instanceof SeveralInputsError)
    return new Failure(`${inFile(subject, error)} ${CHOOSE_BY_LINE}`);
  if (error instanceof MayBeProgramError)
    return new Failure(`${inFile(subject, error)}, ${READ_AS_PROGRAM}`);
  if (error instanceof InputError) {
    return new Failure(
      inFile(subject, error),
      error instanceof ValueTooLargeError ? EXIT.undecided : EXIT.badInput,
    );
  }
  if (!isSystemError(error)) return error;
  return new Failure(
    `${printable(subject)}: ${SYSTEM_CAUSES[error.code] ?? printable(error.message)}`,
    systemStatus,
  );
}

export function asFailure(error: unknown): Failure {
  if (error instanceof Failure) return error;
  if (error instanceof RangeError && /allocation failed/i.test(error.message)) {
    return new Failure('the system has no more memory to give', EXIT.refused);
  }
  const known = failureAbout('stepscope', error, EXIT.refused);
  if (known instanceof Failure) return known;
  const detail = error instanceof Error ? (error.stack ?? error.message) : String(error);
  return new Failure(`stepscope has a bug; please report it with this:\n${detail}`, EXIT.bug);
}
