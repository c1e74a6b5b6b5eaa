import { puzzleOf, type Workspace } from './document.js';
import { isUsersOwn, textOfInput } from './naming.js';

/** The user's own input that `before` has and `after` has not, as a workspace with that in view. */
export function displacedWork(before: Workspace, after: Workspace): Workspace | undefined {
  if (before.arrivals === after.arrivals) return undefined;
  const isBeingWritten = before.draft?.isSource && !before.draft.cameWhole;
  if (isBeingWritten && before.draft.text !== after.draft?.text)
    return { ...before, view: 'intcode' };
  const puzzle = (['octopus', 'intcode'] as const).find(
    (each) => textOfInput(before, each) !== textOfInput(after, each) && isUsersOwn(before, each),
  );
  return puzzle && { ...before, view: puzzle, draft: undefined };
}

/** What tells one input in view from another, with all that was done to it. */
export function identityOf({ view, grid, program, draft, session, names }: Workspace): unknown[] {
  return puzzleOf(view) === 'octopus'
    ? [grid]
    : [program, draft?.text, session, JSON.stringify(names)];
}
