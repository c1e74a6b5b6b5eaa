import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import icon from '../icon.svg';
import { VIEWS } from '../link.js';
import { chooseNoSpoilers, noSpoilers } from '../spoilers.js';
import { Button } from '../widgets/controls.js';
import { view } from '../workspace.js';
import { chooseView, isTooLargeForLink, updateAddress } from './address.js';

const TITLES = { octopus: 'Octopus', intcode: 'Intcode', search: 'Search' };

function CopyLink(): JSX.Element {
  const [outcome, setOutcome] = useState('');
  const copy = async (): Promise<void> => {
    await updateAddress();
    if (isTooLargeForLink.value) return;
    try {
      await navigator.clipboard.writeText(location.href);
      setOutcome('Copied');
    } catch {
      setOutcome('Copy it from the address bar');
    }
    setTimeout(() => setOutcome(''), 2500);
  };
  return (
    <>
      <span class="quiet" role="status">
        {isTooLargeForLink.value ? 'This input is too large for a link' : outcome}
      </span>
      <Button onClick={copy} disabled={isTooLargeForLink.value}>
        Copy link
      </Button>
    </>
  );
}

export function Header(): JSX.Element {
  return (
    <header>
      <h1>
        <img src={icon} alt="" width="28" height="28" />
        stepscope
      </h1>
      <nav aria-label="Views">
        {VIEWS.map((name) => (
          <button
            key={name}
            type="button"
            aria-current={view.value === name ? 'page' : undefined}
            onClick={() => chooseView(name)}
          >
            {TITLES[name]}
          </button>
        ))}
      </nav>
      <div class="bar settings">
        <label class="field">
          <input
            type="checkbox"
            role="switch"
            checked={noSpoilers.value}
            onChange={({ currentTarget }) => chooseNoSpoilers(currentTarget.checked)}
          />
          No spoilers
        </label>
        <CopyLink />
      </div>
    </header>
  );
}
