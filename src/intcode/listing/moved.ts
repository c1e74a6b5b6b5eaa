// An edit of a listing may move its cells. Labels follow them, and plain numbers do not.
import type { Assembly, SourceSpan } from '../assembly/assemble.js';

/** The comment that a listing puts on each line: its address, and perhaps remarks. */
const ADDRESS_COMMENT = / +; (\d+)(?= {2}|\r?$)/my;

/** The first line of a listing that is no longer at the address in its comment. */
export interface MovedLine {
  readonly line: number;
  readonly by: number;
}

export function firstMovedLine({ source, spans }: Assembly): MovedLine | undefined {
  const listedAddress = ({ end }: SourceSpan): number | undefined => {
    ADDRESS_COMMENT.lastIndex = end;
    const digits = ADDRESS_COMMENT.exec(source)?.[1];
    return digits === undefined ? undefined : Number(digits);
  };
  const listed = spans.filter((span) => listedAddress(span) !== undefined);
  // In other source, a few comments may happen to be numbers.
  if (listed.length * 2 <= spans.length) return undefined;
  const moved = listed.find((span) => listedAddress(span) !== span.address);
  return moved && { line: moved.line, by: moved.address - Number(listedAddress(moved)) };
}
