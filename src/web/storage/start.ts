// Decides what the page opens with: first the work that the tab had, or else the latest; then the file of
// `stepscope ui`, if that is new to the tab; and then the link in the address.
import { decode } from '../../input/decode.js';
import { InputError } from '../../input/errors.js';
import { Notices } from '../shell/notices.js';
import { NEW_WORKSPACE, type Workspace } from '../workspace/document.js';
import { withText } from '../workspace/reading.js';
import { Store } from '../workspace/store.js';
import { Address, currentEntry, isReload } from './address.js';
import { checksum } from './checksum.js';
import { keepSaving } from './keep-saving.js';
import { Keeper } from './keeper.js';
import { prefersNoSpoilers } from './preferences.js';
import { forgetOldTab, readOldTab } from './tab-of-version-1.js';

/** The file that `stepscope ui` serves. */
export interface ServedFile {
  readonly name: string | undefined;
  readonly text: string;
}

export interface Started {
  readonly store: Store;
  readonly notices: Notices;
  readonly keeper: Keeper;
  readonly address: Address;
  readonly served: ServedFile | undefined;
  readonly isEmbedded: boolean;
}

/** Work that began with a file may have gone on to another input, so a few are looked into. */
const MOST_TO_TRY = 4;

export async function fetchServedFile(notices: Notices): Promise<ServedFile | undefined> {
  const { input, name } = document.documentElement.dataset;
  if (!input) return undefined;
  try {
    const response = await fetch(input);
    if (!response.ok) throw new InputError('its server no longer has it');
    const text = decode(new Uint8Array(await response.arrayBuffer()));
    return { name: name ? decodeURIComponent(name) : undefined, text };
  } catch (error) {
    const cause = error instanceof InputError ? error.message : 'its server does not answer';
    notices.say(`The file did not open: ${cause}.`);
    return undefined;
  }
}

export function withServedFile(workspace: Workspace, { name, text }: ServedFile): Workspace {
  return withText(workspace, { text, file: name, puzzle: 'octopus', cameWhole: true });
}

/** Tells whether the tab had work, and the address is one that the page has written for that. */
async function resumeTab(keeper: Keeper, notices: Notices): Promise<boolean> {
  const entry = currentEntry();
  if (entry?.work && (await keeper.open(entry.work))) return true;
  const old = await readOldTab();
  if (!old || old.restored.outcome === 'newer version') return false;
  keeper.begin(old.restored.revisions, { served: old.served });
  if (old.restored.outcome === 'parts missing') notices.sayThatInputIsLost();
  if (await keeper.save()) forgetOldTab();
  return entry !== undefined || isReload() || location.hash.slice(1) === old.fragment;
}

/** Tells whether there was any. */
async function resumeLatest(keeper: Keeper, store: Store): Promise<boolean> {
  const [latest] = await keeper.list();
  const isResumed = latest !== undefined && (await keeper.open(latest.id));
  if (!isResumed) keeper.beginAfresh();
  // The user's last choice counts, in whichever work they made it.
  const noSpoilers = prefersNoSpoilers() || store.now.settings.noSpoilers;
  if (noSpoilers !== store.now.settings.noSpoilers) store.set('settings', { noSpoilers });
  return isResumed;
}

/** Goes on with the latest work on this very text, if there is any. */
async function openServed(file: ServedFile, keeper: Keeper, store: Store): Promise<void> {
  const { text } = file;
  const served = checksum(text);
  const withFile = (now: Workspace): Workspace => withServedFile(now, file);
  const holdsIt = (): boolean => {
    const { grid, program, draft } = store.now;
    return draft ? draft.text === text : grid === text || program === text;
  };
  const earlier = (await keeper.list()).filter((work) => work.served === served);
  for (const { id } of earlier.slice(0, MOST_TO_TRY)) if (!holdsIt()) await keeper.open(id);
  if (!holdsIt()) return keeper.branch('opening the file', withFile, served);
  keeper.served = served;
  store.adjust(withFile);
}

export async function start(): Promise<Started> {
  const store = new Store({ now: NEW_WORKSPACE, past: [], future: [] });
  const notices = new Notices(store);
  const keeper = new Keeper(store, notices);
  let isOwnAddress = await resumeTab(keeper, notices);
  // A reload that crosses a rewrite of the address comes up with an older link, and with no entry.
  if (!keeper.id.value)
    isOwnAddress = (await resumeLatest(keeper, store)) && isReload() && !currentEntry();
  const address = new Address(store, keeper, notices);
  if (isOwnAddress) address.showEntry();

  const served = await fetchServedFile(notices);
  if (served && !(isOwnAddress && keeper.served === checksum(served.text)))
    await openServed(served, keeper, store);
  if (!isOwnAddress) await address.openLink();
  address.follow();
  keepSaving(store, keeper);
  void keeper.dropUntouched();
  return { store, notices, keeper, address, served, isEmbedded: false };
}
