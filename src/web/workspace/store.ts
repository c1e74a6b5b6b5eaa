// Holds the workspace, and the one history of changes to it.
import { batch, computed, signal, type ReadonlySignal, type Signal } from '@preact/signals';
import type { Workspace } from './document.js';
import { withReadableInputs } from './reading.js';
import { revisited } from './undoing.js';

/** A workspace to go back or forward to, and the name of the change in between. */
export interface Revision {
  readonly label: string;
  readonly workspace: Workspace;
}

export interface Revisions {
  readonly now: Workspace;
  /** In both, the nearest is the last. */
  readonly past: readonly Revision[];
  readonly future: readonly Revision[];
}

type Update = (workspace: Workspace) => Workspace;
type Section = 'octopus' | 'intcode' | 'search' | 'guess' | 'settings';

const MOST_REVISIONS = 200;
const MOST_CHARACTERS = 2 ** 27;

/** Drops the oldest revisions once they are too many, or their inputs too large. One always stays. */
function bounded(past: readonly Revision[]): readonly Revision[] {
  const texts = new Set<string>();
  let characters = 0;
  const firstDropped = past.findLastIndex(({ workspace: { grid, program, draft } }, index) => {
    for (const text of [grid, program, draft?.text ?? '']) {
      if (!texts.has(text)) characters += text.length;
      texts.add(text);
    }
    return (
      index < past.length - 1 &&
      (characters > MOST_CHARACTERS || past.length - index > MOST_REVISIONS)
    );
  });
  return past.slice(firstDropped + 1);
}

export class Store {
  /** Counts each undo, redo and opening of other work, for those who have to stop what they are doing at one. */
  readonly restores = signal(0);
  readonly #revisions: Signal<Revisions>;
  /** The run of changes that undo as one, such as a stroke of the brush, and what came before it. */
  #gesture: { readonly key: unknown; readonly before: Revisions } | undefined;

  constructor(revisions: Revisions) {
    this.#revisions = signal(revisions);
  }

  get revisions(): Revisions {
    return this.#revisions.value;
  }

  /** The workspace, without making the caller depend on it. */
  get now(): Workspace {
    return this.#revisions.peek().now;
  }

  /** A part of the workspace. Those who read it hear only of changes to that part. */
  select<Part>(pick: (workspace: Workspace) => Part): ReadonlySignal<Part> {
    return computed(() => pick(this.#revisions.value.now));
  }

  /** The workspace from before the last change. Positions and settings leave it alone. */
  selectLastChange(): ReadonlySignal<Workspace | undefined> {
    return computed(() => this.#revisions.value.past.at(-1)?.workspace);
  }

  /** Makes a change that can be undone. `update` also gets the workspace from before the gesture. */
  change(
    label: string,
    update: (now: Workspace, before: Workspace) => Workspace,
    gesture?: unknown,
  ): void {
    const current = this.#revisions.peek();
    const continues = gesture !== undefined && gesture === this.#gesture?.key;
    const before = continues && this.#gesture ? this.#gesture.before : current;
    const now = update(current.now, before.now);
    if (now === current.now) return;
    this.#gesture = { key: gesture, before };
    this.#revisions.value = {
      now,
      past: bounded([...before.past, { label, workspace: before.now }]),
      future: [],
    };
  }

  endGesture(): void {
    this.#gesture = undefined;
  }

  /** Takes a gesture back as if it had not begun. */
  abandon(gesture: unknown): void {
    if (!this.#gesture || gesture !== this.#gesture.key) return;
    this.#revisions.value = this.#gesture.before;
    this.endGesture();
  }

  /** Changes what is not the user's work, and so is not undone: positions, settings and stamps. */
  adjust(update: Update): void {
    const current = this.#revisions.peek();
    const now = update(current.now);
    if (now.view !== current.now.view) this.endGesture();
    if (now !== current.now) this.#revisions.value = { ...current, now };
  }

  set<Name extends Section>(section: Name, fields: Partial<Workspace[Name]>): void {
    this.adjust((now) => ({ ...now, [section]: { ...now[section], ...fields } }));
  }

  /** Shows another piece of work, with its own history. */
  open(revisions: Revisions): void {
    this.endGesture();
    batch(() => {
      this.#revisions.value = revisions;
      this.restores.value++;
    });
  }

  undo(): void {
    this.#restore('past', 'future');
  }

  redo(): void {
    this.#restore('future', 'past');
  }

  #restore(from: 'past' | 'future', to: 'past' | 'future'): void {
    const current = this.#revisions.peek();
    const revision = current[from].at(-1);
    if (!revision) return;
    this.open({
      ...current,
      now: revisited(withReadableInputs(revision.workspace), current.now),
      [from]: current[from].slice(0, -1),
      [to]: [...current[to], { label: revision.label, workspace: current.now }],
    });
  }
}
