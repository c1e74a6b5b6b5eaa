// Keeps a tab's workspace in the browser. Session storage belongs to one tab and is written at once, so
// it gets all that fits. Large parts go to IndexedDB, which all tabs share, under the tab's name.
import { createStore, delMany, get, keys, set } from 'idb-keyval';
import type { Session } from '../../intcode/debugger/session.js';
import { readStored, writeStored, type Restored, type Stored } from './stored-format.js';

const WORKSPACE = 'stepscope.workspace';
const PART = 'stepscope.part.';
const TAB = 'stepscope.tab';
/** Set while the page is open. A tab that starts with it set is a duplicate, and needs its own name. */
const IS_OPEN = 'stepscope.open';
const LONGEST_SMALL_PART = 2 ** 18;
/** Room that the parts must leave in session storage, in characters. */
const MOST_IN_SMALL_PARTS = 2 ** 20;
/** Nothing says that a tab has closed for good, so its large parts go when it has not been seen for this long. */
const KEEP_MS = 30 * 24 * 3600 * 1000;

const database = createStore('stepscope', 'parts');
const randomName = (): string => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

export class TabStorage {
  #tab = '';
  /** The key of each text and session that is stored, and the length of those in session storage. */
  #keys = new Map<string | Session, string>();
  readonly #smallParts = new Map<string, number>();
  #writing = 0;

  /** `onFailure` hears when the browser refuses to store, or to give back. */
  constructor(private readonly onFailure: () => void) {}

  get isWriting(): boolean {
    return this.#writing > 0;
  }

  async load(): Promise<Restored | undefined> {
    try {
      return await this.#load();
    } catch (error) {
      this.#fail(error);
      return undefined;
    }
  }

  save(stored: Stored): void {
    try {
      this.#save(stored);
    } catch (error) {
      this.#fail(error);
    }
  }

  /** Tells the next page in this tab that it is no duplicate. */
  markOpen(isOpen: boolean): void {
    if (this.#tab) sessionStorage.setItem(IS_OPEN, isOpen ? '1' : '');
  }

  #fail(error: unknown): void {
    if (!(error instanceof DOMException || error instanceof SyntaxError)) throw error;
    this.onFailure();
  }

  async #load(): Promise<Restored | undefined> {
    const isDuplicate = Boolean(sessionStorage.getItem(IS_OPEN));
    const tab = (!isDuplicate && sessionStorage.getItem(TAB)) || randomName();
    sessionStorage.setItem(TAB, tab);
    this.#tab = tab;
    this.markOpen(true);
    // Tidying is no part of the user's work, so its failure is no news.
    this.#forgetOldTabs().catch(() => undefined);
    const json = sessionStorage.getItem(WORKSPACE);
    if (json === null) return undefined;

    const parts = new Map<string, string>();
    for (const key of new Set(json.match(/(?<=")\w+\/part\w+(?=")/g))) {
      const small = sessionStorage.getItem(PART + key);
      const text = small ?? (await get<string>(key, database).catch(() => undefined));
      if (text === undefined) continue;
      parts.set(key, text);
      if (small !== null) this.#smallParts.set(key, small.length);
      if (small !== null || key.startsWith(tab)) this.#keys.set(text, key);
    }
    return readStored(json, parts);
  }

  #save(stored: Stored): void {
    if (!this.#tab) return;
    const earlier = this.#keys;
    const kept = new Map<string | Session, string>();
    const json = writeStored(stored, (part, text) => {
      const key = kept.get(part) ?? earlier.get(part) ?? earlier.get(text()) ?? this.#put(text());
      kept.set(part, key);
      return key;
    });
    sessionStorage.setItem(WORKSPACE, json);
    this.#keys = kept;
    const inUse = new Set(kept.values());
    const unused = [...earlier.values()].filter((key) => !inUse.has(key));
    const large = unused.filter((key) => !this.#smallParts.delete(key));
    for (const key of unused) sessionStorage.removeItem(PART + key);
    if (large.length > 0) this.#write(delMany(large, database));
  }

  #put(text: string): string {
    const key = `${this.#tab}/part${randomName()}`;
    const used = [...this.#smallParts.values()].reduce((a, b) => a + b, 0);
    if (text.length <= LONGEST_SMALL_PART && used + text.length <= MOST_IN_SMALL_PARTS) {
      sessionStorage.setItem(PART + key, text);
      this.#smallParts.set(key, text.length);
    } else {
      this.#write(set(key, text, database));
    }
    return key;
  }

  #write(writing: Promise<void>): void {
    this.#writing++;
    void writing.catch(this.onFailure).finally(() => this.#writing--);
  }

  async #forgetOldTabs(): Promise<void> {
    await set(`${this.#tab}/seen`, Date.now(), database);
    const all = await keys<string>(database);
    for (const key of all.filter((name) => name.endsWith('/seen'))) {
      if (Date.now() - ((await get<number>(key, database)) ?? 0) < KEEP_MS) continue;
      await delMany(
        all.filter((name) => name.startsWith(key.slice(0, -'seen'.length))),
        database,
      );
    }
  }
}
