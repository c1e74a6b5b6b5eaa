import { puzzleOf, type Workspace } from './document.js';
import { isUsersOwn, textOfInput } from './naming.js';

/**
 * The work that a new input displaces, with that in view; undefined if it displaces only an example.
 * Text with errors displaces the input that it would become, once it is mended.
 */
export function displacedWork(before: Workspace, after: Workspace): Workspace | undefined {
  if (before.draft?.isSource && !before.draft.cameWhole) return { ...before, view: 'intcode' };
  const puzzle = puzzleOf(after.view);
  const isKept = !after.draft && textOfInput(before, puzzle) === textOfInput(after, puzzle);
  if (isKept || !isUsersOwn(before, puzzle)) return undefined;
  return { ...before, view: puzzle, draft: undefined };
}
