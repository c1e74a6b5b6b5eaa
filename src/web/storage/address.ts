// Keeps the address and the workspace in step. The address holds a link to what is in view. Each change
// of view, or to another piece of work, is an entry for Back and Forward.
import { effect, signal } from '@preact/signals';
import { InputError } from '../../input/errors.js';
import { linkInAddress } from '../embed/fields.js';
import type { Notices } from '../shell/notices.js';
import { onChange } from '../widgets/on-change.js';
import { VIEWS, type View } from '../workspace/document.js';
import { linkOf, withLink } from '../workspace/extract.js';
import { readLink, writeLink } from '../workspace/link.js';
import type { Store } from '../workspace/store.js';
import type { Keeper } from './keeper.js';

/** Browsers refuse to rewrite the address many times a second. */
const REWRITE_MS = 350;

interface Entry {
  readonly view: View;
  /** Entries that an earlier release made have none. */
  readonly work?: string;
}

/** The current entry, if the page made it. One that it did not make holds a link. */
export function currentEntry(): Entry | undefined {
  return VIEWS.includes(history.state?.view) ? history.state : undefined;
}

export function isReload(): boolean {
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return navigation?.type === 'reload';
}

export class Address {
  readonly isTooLarge = signal(false);
  /** A link that did not open stays in the address until the user does something else. */
  #isHeld = false;
  /** Back, Forward and links take a moment each, and are followed in their order. */
  #travels = Promise.resolve();
  #travelsUnderWay = 0;

  constructor(
    private readonly store: Store,
    private readonly keeper: Keeper,
    private readonly notices: Notices,
  ) {}

  follow(): void {
    if (!this.#isHeld) history.replaceState(this.#entry, '');
    addEventListener('popstate', () => this.#travel());
    for (const event of ['pointerdown', 'keydown'])
      addEventListener(event, () => (this.#isHeld = false));
    onChange([this.store.select(({ view }) => view), this.keeper.id], () => this.#addEntry());

    let timer: number | undefined;
    effect(() => {
      void this.store.revisions;
      timer ??= window.setTimeout(() => {
        timer = undefined;
        if (!this.#isHeld && this.#travelsUnderWay === 0) this.rewrite();
      }, REWRITE_MS);
    });
  }

  /** Brings the address up to date, and tells whether it holds a link. While the text is bad, it has none. */
  rewrite(): boolean {
    const { now } = this.store;
    const fragment = now.draft ? undefined : writeLink(linkOf(now));
    this.isTooLarge.value = !now.draft && fragment === undefined;
    const address = fragment === undefined ? location.pathname + location.search : `#${fragment}`;
    history.replaceState(this.#entry, '', address);
    return fragment !== undefined;
  }

  showEntry(): void {
    this.store.adjust((now) => ({ ...now, view: currentEntry()?.view ?? now.view }));
  }

  /** A link becomes a piece of work of its own, so Back leads to the user's. */
  async openLink(): Promise<void> {
    const fragment = linkInAddress();
    if (fragment === '') return;
    try {
      const link = await readLink(fragment);
      this.keeper.branch('opening the link', (now) => withLink(now, link));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.#isHeld = true;
      this.notices.say(`The link did not open: ${error.message}.`);
    }
  }

  get #entry(): Entry {
    return { view: this.store.now.view, work: this.keeper.id.value };
  }

  #addEntry(): void {
    if (this.#isHeld || this.#travelsUnderWay > 0) return;
    const entry = currentEntry();
    const { view, work } = this.#entry;
    if (!entry) history.replaceState(this.#entry, '');
    else if (entry.view !== view || entry.work !== work) history.pushState(this.#entry, '');
  }

  #travel(): void {
    this.#travelsUnderWay++;
    this.#isHeld = false;
    this.#travels = this.#travels
      .then(() => this.#arrive())
      .finally(() => {
        if (--this.#travelsUnderWay === 0 && !this.#isHeld) this.rewrite();
      });
  }

  async #arrive(): Promise<void> {
    const entry = currentEntry();
    if (!entry) return this.openLink();
    if (entry.work) await this.keeper.open(entry.work);
    this.showEntry();
  }
}
