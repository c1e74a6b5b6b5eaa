// Keeps the piece of work that this tab has open, and changes from one to another.
import { batch, signal } from '@preact/signals';
import type { Notices } from '../shell/notices.js';
import { displacedWork } from '../workspace/displaced.js';
import { NEW_WORKSPACE, puzzleOf, type Workspace } from '../workspace/document.js';
import type { Revisions, Store } from '../workspace/store.js';
import { claim, claimed, type Release } from './claims.js';
import { deleteWork, listWork, nameOfWork, nameWork, readWork, type Listed } from './database.js';
import { setAside, takeBack } from './set-aside.js';
import { readStored } from './stored-format.js';
import { WorkWriter, type Facts } from './work-writer.js';

export interface RecentWork extends Listed {
  readonly openIn: 'this tab' | 'another tab' | undefined;
}

/** A write of more characters than this may not get through while the page closes. */
const LARGE_WRITE = 2 ** 18;

const REFUSED =
  'This browser refuses to store your work. Save it as a file or copy its link before you leave.';

export class Keeper {
  /** That of the open work. It is empty until some is opened. */
  readonly id = signal('');
  readonly isRefused = signal(false);
  #writer: WorkWriter | undefined;
  #exchanges: Promise<unknown> = Promise.resolve();
  #claim: Promise<Release | undefined> | undefined;
  /** While the browser refuses to store, the work that this tab has left stays here, for Back. */
  readonly #left = new Map<string, { writer: WorkWriter; revisions: Revisions }>();

  constructor(
    private readonly store: Store,
    private readonly notices: Notices,
  ) {}

  /** Whether closing the page now could lose a change. */
  get isAtRisk(): boolean {
    if (!this.isRefused.value) return (this.#writer?.backlog ?? 0) > LARGE_WRITE;
    const { past, future } = this.store.revisions;
    return past.length + future.length + this.#left.size > 0;
  }

  get served(): number | undefined {
    return this.#writer?.facts.served;
  }

  set served(served: number | undefined) {
    if (this.#writer) this.#writer.facts = { ...this.#writer.facts, served };
  }

  /** Tells whether the work is stored now. */
  async save(): Promise<boolean> {
    const isSaved = await this.#attempt(async () => {
      await this.#writer?.write(this.store.revisions);
      return true;
    });
    if (isSaved) this.#setRefused(false);
    return isSaved === true;
  }

  /** Opens stored work, or a copy if another tab has it. Tells whether there was such work. */
  async open(id: string): Promise<boolean> {
    if (id === this.id.value) return true;
    const left = this.#left.get(id);
    if (left) {
      this.#left.delete(id);
      this.#changeTo(left.writer, left.revisions);
      return true;
    }
    const release = await claim(id);
    const stored = await this.#attempt(() => readWork(id));
    const restored = stored && readStored(stored.json, stored.parts);
    if (restored?.outcome === 'newer version')
      this.notices.say('A newer stepscope stored that work. It is left as it is.');
    if (!stored || !restored || restored.outcome === 'newer version') {
      release?.();
      return false;
    }
    const { served, isUntouched } = stored.summary;
    if (release) {
      this.#changeTo(new WorkWriter({ served, isUntouched }, stored), restored.revisions, release);
    } else {
      this.begin(restored.revisions, { served, isUntouched: true });
      await this.#attempt(() => this.#nameAsCopy(id));
    }
    if (restored.outcome === 'parts missing') this.notices.sayThatInputIsLost();
    return true;
  }

  /** Begins another piece of work. That which was open stays in the list. */
  begin(revisions: Revisions, facts: Facts = {}): void {
    this.#changeTo(new WorkWriter(facts), revisions);
  }

  /** Begins with the examples, and the same settings. */
  beginAfresh(): void {
    const now = { ...NEW_WORKSPACE, settings: this.store.now.settings };
    this.begin({ now, past: [], future: [] }, { isUntouched: true, served: this.served });
  }

  /** Makes a change in a new piece of work, so that the open one stays as it is. */
  branch(label: string, update: (now: Workspace) => Workspace, served = this.served): void {
    const before = this.store.now;
    this.begin(
      { now: update(before), past: [{ label, workspace: before }], future: [] },
      { served },
    );
  }

  /**
   * Call it when an input has taken another's place. The user's own that has left is listed by itself, with
   * the work's name. If that comes back unchanged, as by an undo, it leaves the list and brings the name back.
   */
  exchange(before: Workspace, after: Workspace): void {
    const left = displacedWork(before, after);
    const come = displacedWork(after, before);
    if (!left && !come) return;
    const id = this.id.value;
    // It is a moment older than the work that goes on, which a new visit is to resume.
    const facts = { savedAt: Date.now() - 1, served: this.served };
    this.#writer?.markTouched();
    void this.save();
    const takesName = left !== undefined && puzzleOf(left.view) === puzzleOf(before.view);
    this.#exchanges = this.#exchanges.then(() =>
      this.#attempt(async () => {
        if (left) await setAside(left, facts, takesName ? id : undefined);
        if (come) await takeBack(come, id);
      }),
    );
  }

  /** The latest comes first. Untouched work is listed only in the tab that has it. */
  async list(): Promise<RecentWork[]> {
    await this.#exchanges;
    const [all = [], open] = await Promise.all([this.#attempt(listWork), this.#attempt(claimed)]);
    const openIn = (id: string): RecentWork['openIn'] => {
      if (id === this.id.value) return 'this tab';
      return open?.has(id) ? 'another tab' : undefined;
    };
    return all
      .map((work) => ({ ...work, openIn: openIn(work.id) }))
      .filter((work) => !work.isUntouched || work.openIn === 'this tab');
  }

  async rename(id: string, name: string): Promise<void> {
    if (id === this.id.value) this.#writer?.markTouched();
    await this.#attempt(() => nameWork(id, name.trim()));
    await this.save();
  }

  async delete(id: string): Promise<void> {
    if (id === this.id.value) this.beginAfresh();
    await this.#attempt(() => deleteWork(id));
  }

  /** Untouched work holds nothing of the user's that is not elsewhere, so it goes once its tab has. */
  async dropUntouched(): Promise<void> {
    await this.#attempt(async () => {
      for (const { id, isUntouched } of await listWork()) {
        const release = isUntouched ? await claim(id) : undefined;
        if (!release) continue;
        // Its tab may have written to it since the list was read.
        if ((await readWork(id))?.summary.isUntouched) await deleteWork(id);
        release();
      }
    });
  }

  #changeTo(writer: WorkWriter, revisions: Revisions, release?: Release): void {
    const earlierClaim = this.#claim;
    if (this.#writer && this.isRefused.value)
      this.#left.set(this.#writer.id, { writer: this.#writer, revisions: this.store.revisions });
    if (this.#writer) void this.save().then(async () => (await earlierClaim)?.());
    this.#writer = writer;
    this.#claim = release ? Promise.resolve(release) : claim(writer.id);
    batch(() => {
      this.store.open(revisions);
      this.id.value = writer.id;
    });
    void this.save();
  }

  async #nameAsCopy(original: string): Promise<void> {
    const copy = this.id.value;
    const name = await nameOfWork(original);
    if (name) await nameWork(copy, `${name} (copy)`);
  }

  /** Browsers refuse storage in many ways: by errors of several kinds, or by not having it at all. */
  async #attempt<Result>(use: () => Promise<Result>): Promise<Result | undefined> {
    try {
      return await use();
    } catch {
      this.#setRefused(true);
      return undefined;
    }
  }

  #setRefused(isRefused: boolean): void {
    if (isRefused === this.isRefused.value) return;
    this.isRefused.value = isRefused;
    this.notices.lasting.value = isRefused ? REFUSED : undefined;
  }
}
