import type { JSX } from 'preact';
import { usePage } from '../page.js';
import { linkOf } from '../workspace/extract.js';
import { writeLink } from '../workspace/link.js';
import { addressWith, linkInAddress } from './fields.js';

/** Opens the whole simulator where the reader has come to. */
export function FullPageLink(): JSX.Element {
  const { store } = usePage();
  // Writing a link for each frame of a play would be slow, so it is written when the reader turns to it.
  const update = ({ currentTarget }: { currentTarget: HTMLAnchorElement }): void => {
    currentTarget.href = addressWith(writeLink(linkOf(store.now)) ?? linkInAddress());
  };
  return (
    <a
      class="full-page"
      href={addressWith(linkInAddress())}
      target="_blank"
      rel="noopener"
      title="Open in the full stepscope page"
      onPointerDown={update}
      onFocus={update}
      onClick={update}
    >
      <span>Open in stepscope </span>↗
    </a>
  );
}
