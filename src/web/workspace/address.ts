// Keeps the address and the workspace in step. The address holds a link to what is in view, and each
// change of view is an entry for Back and Forward.
import { effect, signal } from '@preact/signals';
import { InputError } from '../../input/errors.js';
import { VIEWS, type View } from './document.js';
import { linkOf, withLink } from './extract.js';
import { readLink, writeLink } from './link.js';
import type { Store } from './store.js';
import type { TabMemory } from './stored-format.js';

/** Browsers refuse to rewrite the address many times a second. */
const REWRITE_MS = 350;

/** The view of the current entry, if the page made that entry. One that it did not make holds a link. */
function viewOfEntry(): View | undefined {
  return VIEWS.find((view) => view === history.state?.view);
}

/** A reload that crosses a rewrite of the address comes up with the older link, and with no entry. */
function isReload(): boolean {
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return navigation?.type === 'reload';
}

export class Address {
  readonly isTooLarge = signal(false);
  /** What the page last put after the `#`. */
  fragment: string | undefined;
  /** A link that did not open stays in the address until the user does something else. */
  #isHeld = false;
  #hasComplained = false;

  constructor(
    private readonly store: Store,
    private readonly announce: (message: string) => void,
  ) {}

  /** Opens the address that the page came up with. A restored workspace is newer than its own links. */
  async start(restored: TabMemory | undefined): Promise<void> {
    const isOwn =
      restored && (isReload() || viewOfEntry() || location.hash.slice(1) === restored.fragment);
    if (!isOwn) await this.#openLink();
    else this.#showEntry();

    addEventListener('popstate', () => (viewOfEntry() ? this.#showEntry() : void this.#openLink()));
    for (const event of ['pointerdown', 'keydown'])
      addEventListener(event, () => (this.#isHeld = false));
    const view = this.store.select((workspace) => workspace.view);
    effect(() => {
      const now = view.value;
      const entry = viewOfEntry();
      if (entry && entry !== now) history.pushState({ view: now }, '');
      else if (!entry && !this.#isHeld) history.replaceState({ view: now }, '');
    });
    let timer: number | undefined;
    effect(() => {
      void this.store.revisions;
      timer ??= window.setTimeout(() => {
        timer = undefined;
        if (!this.#isHeld) this.rewrite();
      }, REWRITE_MS);
    });
  }

  /** Brings the address up to date, and tells whether it holds a link. While the text is bad, it has none. */
  rewrite(): boolean {
    const { now } = this.store;
    this.fragment = now.draft ? undefined : writeLink(linkOf(now));
    this.isTooLarge.value = !now.draft && this.fragment === undefined;
    const address =
      this.fragment === undefined ? location.pathname + location.search : `#${this.fragment}`;
    history.replaceState({ view: now.view }, '', address);
    return this.fragment !== undefined;
  }

  #showEntry(): void {
    this.store.adjust((now) => ({ ...now, view: viewOfEntry() ?? now.view }));
  }

  async #openLink(): Promise<void> {
    const fragment = location.hash.slice(1);
    if (fragment === '') return;
    this.#isHeld = true;
    try {
      const link = await readLink(fragment);
      this.#isHeld = false;
      if (this.#hasComplained) this.announce('');
      this.#hasComplained = false;
      history.replaceState({ view: link.view }, '');
      this.store.change('opening the link', (now) => withLink(now, link));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.#hasComplained = true;
      this.announce(`The link did not open: ${error.message}.`);
    }
  }
}
