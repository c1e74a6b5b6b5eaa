// Mistakes in assembly source. The assembler goes on after one, so that it can report them all.
import { errorAt, InputError, movedDown, withOthers } from '../../input/errors.js';
import { lineEnd, lineStart } from '../../input/lines.js';

/** A place in the source. */
export interface Spot {
  /** Counted from 1. */
  readonly line: number;
  readonly offset: number;
}

/** Ends the work on one statement. */
export class SourceError extends Error {
  constructor(
    readonly spot: Spot,
    cause: string,
    readonly fix = '',
    readonly kind = InputError,
  ) {
    super(cause);
  }
}

/** With this many, the text is something else than source with slips in it. */
const MOST_ERRORS = 500;

export class SourceErrors {
  readonly #found = new Map<number, SourceError>();

  constructor(private readonly source: string) {}

  /** Notes the error of `work`, if it has one, and then gives undefined. */
  attempt<Result>(work: () => Result): Result | undefined {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof SourceError)) throw error;
      this.add(error);
      return undefined;
    }
  }

  /** A constant's error comes up at each use, and counts once. */
  add(error: SourceError): void {
    const { spot } = error;
    if (this.#found.has(spot.offset)) return;
    const isLast = this.#found.size === MOST_ERRORS;
    const giveUp = `more than ${MOST_ERRORS} errors; the rest are not reported`;
    this.#found.set(spot.offset, isLast ? new SourceError(spot, giveUp) : error);
    if (isLast) this.throwIfAny();
  }

  /** Throws one `InputError`, which points at the first and lists all. */
  throwIfAny(): void {
    const errors = [...this.#found.values()]
      .sort((a, b) => a.spot.offset - b.spot.offset)
      .map(({ spot: { line, offset }, message, fix, kind }) => {
        const start = lineStart(this.source, offset);
        const text = this.source.slice(start, lineEnd(this.source, offset));
        return movedDown(errorAt(text, offset - start, message, fix, kind), line - 1);
      });
    if (errors.length > 0) throw withOthers(errors[0], errors.slice(1));
  }
}
