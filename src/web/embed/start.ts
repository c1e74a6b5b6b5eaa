// An embedded view shows its link and nothing else. It never opens the reader's work, so none is read
// or written, and it leaves the address alone, since a frame's history is its host's too.
import { InputError } from '../../input/errors.js';
import { Notices } from '../shell/notices.js';
import { Address } from '../storage/address.js';
import { Keeper } from '../storage/keeper.js';
import { fetchServedFile, withServedFile, type Started } from '../storage/start.js';
import { NEW_WORKSPACE } from '../workspace/document.js';
import { withLink } from '../workspace/extract.js';
import { readLink, type Link } from '../workspace/link.js';
import { Store } from '../workspace/store.js';
import { linkInAddress } from './fields.js';

async function linkIn(fragment: string, notices: Notices): Promise<Link | undefined> {
  try {
    return fragment === '' ? undefined : await readLink(fragment);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    notices.say(`The link did not open: ${error.message}.`);
    return undefined;
  }
}

export async function startEmbedded(): Promise<Started> {
  const store = new Store({ now: NEW_WORKSPACE, past: [], future: [] });
  const notices = new Notices(store);
  const link = await linkIn(linkInAddress(), notices);
  const served = link ? undefined : await fetchServedFile(notices);
  if (link) store.adjust((now) => withLink(now, link));
  if (served) store.adjust((now) => withServedFile(now, served));
  const keeper = new Keeper(store, notices);
  return {
    store,
    notices,
    keeper,
    address: new Address(store, keeper, notices),
    served,
    isEmbedded: true,
  };
}
