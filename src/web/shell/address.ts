// Keeps the address and the page in step, and decides what the page opens with.
import { effect, signal } from '@preact/signals';
import { decode } from '../../input/decode.js';
import { InputError } from '../../input/errors.js';
import { FILE_TOO_LARGE, MAX_FILE_BYTES } from '../../base/limits.js';
import { readPuzzle } from '../../input/read.js';
import { FIRST_EXAMPLES } from '../examples.js';
import * as intcode from '../intcode/state.js';
import { puzzleOf, readLink, writeLink, type Link, type View } from '../link.js';
import * as octopus from '../octopus/state.js';
import * as search from '../search/state.js';
import { noSpoilers } from '../spoilers.js';
import { pageError } from '../workers/background.js';
import { draft, open, problem, show, source, view } from '../workspace.js';

/** Browsers refuse to rewrite the address many times a second. */
const REWRITE_MS = 350;

export const isTooLargeForLink = signal(false);

function currentLink(): Link | undefined {
  const text = source.value?.text;
  const position = {
    ...{ octopus, intcode, search }[view.value].position(),
    hide: noSpoilers.value ? 1n : undefined,
  };
  const session = view.value === 'intcode' ? intcode.session.value : undefined;
  return text === undefined ? undefined : { view: view.value, text, position, session };
}

let latestRewrite = 0;

export async function updateAddress(): Promise<void> {
  const link = currentLink();
  const rewrite = ++latestRewrite;
  const fragment = link && (await writeLink(link));
  if (rewrite !== latestRewrite) return;
  isTooLargeForLink.value = fragment === undefined;
  history.replaceState(
    null,
    '',
    fragment === undefined ? location.pathname + location.search : `#${fragment}`,
  );
}

/** Shows a view, with an example if there is no input for it yet. */
export function chooseView(chosen: View): void {
  view.value = chosen;
  draft.value = problem.value = undefined;
  const example = FIRST_EXAMPLES[puzzleOf(chosen)];
  if (!source.value) show(example, readPuzzle(example));
}

export async function openFile(file: Blob): Promise<void> {
  try {
    if (file.size > MAX_FILE_BYTES) throw new InputError(FILE_TOO_LARGE);
    await open(decode(new Uint8Array(await file.arrayBuffer())));
  } catch (error) {
    problem.value = {
      message: error instanceof InputError ? error.message : 'this file cannot be read',
    };
  }
}

async function openLink(): Promise<void> {
  try {
    const link = await readLink(location.hash.slice(1));
    // A link can hide the answers, but cannot show them to someone who has asked not to see them.
    if (link.position.hide) noSpoilers.value = true;
    await open(link.text, link);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    pageError.value = `The link did not open: ${error.message}.`;
  }
}

export async function openFirstInput(): Promise<void> {
  const served = document.documentElement.dataset.input;
  if (location.hash.length > 1) await openLink();
  else if (served) await openFile(await (await fetch(served)).blob());
  if (!source.value) {
    const [text, cause] = [draft.value, problem.value];
    chooseView('octopus');
    [draft.value, problem.value] = [text, cause];
  }
  addEventListener('hashchange', () => void (location.hash.length > 1 && openLink()));

  let timer: number | undefined;
  // What could not be opened stays in the address until the user does something else.
  let isHeld = pageError.value !== undefined || problem.value !== undefined;
  for (const event of ['pointerdown', 'keydown']) addEventListener(event, () => (isHeld = false));
  effect(() => {
    currentLink();
    timer ??= window.setTimeout(() => {
      timer = undefined;
      if (!isHeld) void updateAddress();
    }, REWRITE_MS);
  });
}
