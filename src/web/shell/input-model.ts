// The input box, and the two inputs that it edits.
import { batch, computed, signal, type ReadonlySignal } from '@preact/signals';
import { FILE_TOO_LARGE, MAX_FILE_BYTES } from '../../base/limits.js';
import type { Value } from '../../base/value.js';
import { plural } from '../../base/printable.js';
import { decode } from '../../input/decode.js';
import { InputError } from '../../input/errors.js';
import type { Grid } from '../../input/grid.js';
import type { PuzzleInput } from '../../input/read.js';
import { analyse, analyseQuickly, type Analysis } from '../../intcode/analysis/analyse.js';
import {
  countOf,
  isNamesFile,
  NO_NAMES,
  parseNames,
  type UserNames,
} from '../../intcode/analysis/user-names.js';
import { isAssembly } from '../../intcode/assembly/is-assembly.js';
import type { SourceMap } from '../../intcode/assembly/source-map.js';
import { formatListing } from '../../intcode/listing/disassemble.js';
import { exampleNamed } from '../examples.js';
import { puzzleOf, textInBox } from '../workspace/document.js';
import {
  gridOf,
  interpret,
  isProblem,
  programOf,
  read,
  sameCells,
  withText,
  type Problem,
} from '../workspace/reading.js';
import { withEditedSource } from '../workspace/source-edit.js';
import type { Store } from '../workspace/store.js';
import type { Notices } from './notices.js';

const TYPING = 'typing';
const PAUSE_MS = 1500;

/** How the editor's text has changed: by one key, by another edit, or by a paste over all of it. */
export type SourceChange = 'key' | 'edit' | 'whole';

/** Keeps giving the same value while it is equal, so that nothing is worked out again for a new layout. */
function steady<Item>(
  compute: () => Item,
  isSame: (a: Item, b: Item) => boolean,
): ReadonlySignal<Item> {
  let last: Item | undefined;
  return computed(() => {
    const next = compute();
    if (!last || !isSame(last, next)) last = next;
    return last;
  });
}

export class InputModel {
  readonly text: ReadonlySignal<string>;
  readonly grid: ReadonlySignal<Grid>;
  readonly program: ReadonlySignal<readonly Value[]>;
  /** Set if the program was assembled. While the text in the box is bad, it is that of the last good one. */
  readonly source: ReadonlySignal<SourceMap | undefined>;
  readonly names: ReadonlySignal<UserNames>;
  readonly analysis: ReadonlySignal<Analysis> = computed(() =>
    analyseQuickly(this.program.value, this.source.value, this.names.value),
  );
  /** Whether the box holds assembly, with errors or without. */
  readonly holdsSource: ReadonlySignal<boolean>;
  /** What the text in the box is. Unless that is a problem, it is the input of the current view. */
  readonly reading: ReadonlySignal<PuzzleInput | Problem>;
  readonly problem: ReadonlySignal<Problem | undefined>;
  /** The input in the box, without its notes; undefined while the text is bad. */
  readonly current: ReadonlySignal<PuzzleInput | undefined>;
  readonly example = computed(() => exampleNamed(this.text.value));
  /** Counts each new input that has come whole. */
  readonly replacements = signal(0);
  #typedAt = -Infinity;

  constructor(
    private readonly store: Store,
    private readonly notices: Notices,
  ) {
    const grid = store.select(({ grid }) => grid);
    const program = store.select(({ program }) => program);
    const draft = store.select(({ draft }) => draft);
    const puzzle = store.select(({ view }) => puzzleOf(view));
    this.names = store.select(({ names }) => names ?? NO_NAMES);
    this.text = store.select(textInBox);
    this.grid = steady(
      () => gridOf(grid.value).grid,
      (a, b) => a.width === b.width && sameCells(a.energy, b.energy),
    );
    this.program = steady(() => programOf(program.value).program, sameCells);
    this.source = computed(() => programOf(program.value).source);
    this.holdsSource = computed(() =>
      draft.value
        ? draft.value.isSource === true
        : puzzle.value === 'intcode' && this.source.value !== undefined,
    );
    this.reading = computed(() =>
      draft.value ? interpret(draft.value) : read(this.text.value, puzzle.value),
    );
    this.problem = computed(() => (isProblem(this.reading.value) ? this.reading.value : undefined));

    const gridInput = computed((): PuzzleInput => ({
      puzzle: 'octopus',
      grid: this.grid.value,
      notes: [],
    }));
    const programInput = computed((): PuzzleInput => ({
      puzzle: 'intcode',
      program: this.program.value,
      notes: [],
    }));
    this.current = computed(() =>
      draft.value ? undefined : (puzzle.value === 'octopus' ? gridInput : programInput).value,
    );
    // A draft that an earlier release stored may read by now.
    store.adjust((now) => (now.draft ? withText(now, now.draft) : now));
  }

  /** Each key is taken against the workspace from before the typing, so a slip and its mending lose nothing. */
  type(text: string, isTypedAnew = false): void {
    if (this.holdsSource.value && isAssembly(text)) return this.typeSource(text);
    this.store.change(
      TYPING,
      ({ view, draft, guess, settings }, before) => {
        const box = draft ?? { puzzle: puzzleOf(view), cameWhole: false, isTypedAnew };
        return withText({ ...before, view, guess, settings }, { ...box, text, isSource: false });
      },
      TYPING,
    );
  }

  /** A program is written over many minutes, so only keys that follow each other closely undo as one. */
  typeSource(text: string, change: SourceChange = 'key'): void {
    const isOtherInput = change === 'whole' && !isAssembly(text) && !isProblem(read(text));
    if (isOtherInput) return this.replace(text, 'pasting');
    if (change !== 'key' || performance.now() - this.#typedAt > PAUSE_MS) this.store.endGesture();
    this.#typedAt = change === 'key' ? performance.now() : -Infinity;
    this.store.change(TYPING, (now) => withEditedSource(now, text), TYPING);
  }

  /** Writes the same input in another way. */
  rewrite(text: string, label: string): void {
    this.store.change(label, (now) =>
      withText(now, { text, puzzle: puzzleOf(now.view), cameWhole: false }),
    );
  }

  /** Replaces the program's text with its listing, which gives the same cells. */
  disassemble(): void {
    this.rewrite(
      formatListing(analyse(this.program.value, { names: this.names.value })),
      'disassembling',
    );
  }

  /** Takes a new input, which may be either puzzle's. A file of names goes to the program. */
  replace(text: string, label: string, file?: string): void {
    if (isNamesFile(text)) return this.openNames(text);
    batch(() => {
      this.notices.passing.value = undefined;
      this.replacements.value++;
      if (text === textInBox(this.store.now) && file === undefined) return;
      this.store.change(label, (now) =>
        withText(now, { text, file, puzzle: puzzleOf(now.view), cameWhole: true }),
      );
    });
  }

  openNames(text: string): void {
    try {
      const names = parseNames(text);
      const before = countOf(this.names.value);
      const instead =
        before > 0 ? `, in place of the ${before} from before. Undo brings those back` : '';
      this.store.change('opening the names', (now) => ({ ...now, names, view: 'intcode' }));
      this.notices.say(
        `Opened ${plural(countOf(names), 'name or comment', 'names and comments')}${instead}.`,
      );
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.notices.say(`The names did not open: ${error.message.split('\n')[0]}.`);
    }
  }

  /** `holds` is what the user has asked to open, where that is not an input. */
  async openFile(file: File, holds?: 'names'): Promise<void> {
    try {
      if (file.size > MAX_FILE_BYTES) throw new InputError(FILE_TOO_LARGE);
      const text = decode(new Uint8Array(await file.arrayBuffer()));
      if (holds === 'names') this.openNames(text);
      else this.replace(text, 'opening the file', file.name);
    } catch (error) {
      if (!(error instanceof InputError || error instanceof DOMException)) throw error;
      this.notices.say(`The file did not open: ${error.message}.`);
    }
  }

  discardDraft(): void {
    this.store.change('discarding the text', (now) => ({ ...now, draft: undefined }));
  }
}
