// Decides what the page opens with, and keeps it from then on: first what the tab had, then the file of
// `stepscope ui` if that is new, and then the link in the address. Each of those can be undone.
import { effect } from '@preact/signals';
import { decode } from '../../input/decode.js';
import { InputError } from '../../input/errors.js';
import { Address } from './address.js';
import { NEW_WORKSPACE } from './document.js';
import { prefersNoSpoilers } from './preferences.js';
import { withText } from './reading.js';
import { TabStorage } from './storage.js';
import { Store, type Revisions } from './store.js';
import type { TabMemory } from './stored-format.js';

/** Positions change with every frame of a play, so they are saved at this pace, and on leaving. */
const SAVE_MS = 300;

export interface Started {
  readonly store: Store;
  readonly address: Address;
  /** The text of the file that `stepscope ui` serves. */
  readonly served: string | undefined;
}

function checksum(text: string): number {
  let sum = text.length;
  for (let at = 0; at < text.length; at++)
    sum = (Math.imul(sum, 16_777_619) ^ text.charCodeAt(at)) | 0;
  return sum;
}

async function servedText(announce: (message: string) => void): Promise<string | undefined> {
  const path = document.documentElement.dataset.input;
  if (!path) return undefined;
  try {
    return decode(new Uint8Array(await (await fetch(path)).arrayBuffer()));
  } catch (error) {
    announce(
      `The file did not open: ${error instanceof InputError ? error.message : 'stepscope ui has stopped'}.`,
    );
    return undefined;
  }
}

function keepSaving(storage: TabStorage, store: Store, memory: () => TabMemory): void {
  let timer: number | undefined;
  let savedPast: Revisions['past'] | undefined;
  const save = (): void => {
    clearTimeout(timer);
    timer = undefined;
    storage.save({ revisions: store.revisions, ...memory() });
  };
  effect(() => {
    const { past } = store.revisions;
    // A gesture's later changes wait like positions, since each may be a whole large grid.
    if (past.at(-1)?.workspace === savedPast?.at(-1)?.workspace)
      timer ??= window.setTimeout(save, SAVE_MS);
    else save();
    savedPast = past;
  });
  addEventListener('beforeunload', (event) => {
    save();
    if (storage.isWriting) event.preventDefault();
  });
  addEventListener('pagehide', () => {
    save();
    storage.markOpen(false);
  });
  addEventListener('pageshow', () => storage.markOpen(true));
  document.addEventListener('visibilitychange', save);
}

export async function start(announce: (message: string) => void): Promise<Started> {
  let hasFailed = false;
  const storage = new TabStorage(() => {
    if (!hasFailed)
      announce(
        'This browser refuses to store your work, so a reload may keep only what the address holds.',
      );
    hasFailed = true;
  });
  const loaded = await storage.load();
  if (loaded?.outcome === 'parts missing')
    announce(
      'The browser has dropped a large input that this tab had. An example stands in for it.',
    );
  if (loaded?.outcome === 'newer version')
    announce(
      'A newer stepscope stored this tab’s work. That is left as it is, and nothing is stored now.',
    );
  const restored = loaded?.outcome === 'newer version' ? undefined : loaded;
  const settings = { ...NEW_WORKSPACE.settings, noSpoilers: prefersNoSpoilers() };
  const store = new Store(
    restored?.revisions ?? { now: { ...NEW_WORKSPACE, settings }, past: [], future: [] },
  );

  const text = await servedText(announce);
  const served = text === undefined ? restored?.served : checksum(text);
  if (text !== undefined && served !== restored?.served) {
    store.change('opening the file', (now) =>
      withText(now, { text, puzzle: 'octopus', cameWhole: true }),
    );
    if (restored) history.replaceState({ view: store.now.view }, '');
  }
  const address = new Address(store, announce);
  await address.start(restored);
  if (loaded?.outcome !== 'newer version')
    keepSaving(storage, store, () => ({ served, fragment: address.fragment }));
  return { store, address, served: text };
}
