// Keeps how the machines that leave an arena differ from their programs. WebAssembly writes that to a page
// in the arena, and a full page is copied out whole. So a short run costs no array of its own, and a page is
// freed with the last machine that it is about.
import { embeddedModule } from '../../base/webassembly.js';
import type { Changes } from '../machine/dense-cells.js';
import { CHANGE_BYTES, CHANGES_AT, MOST_COMPARED_CELLS, ORIGINAL_AT, REGISTER } from './abi.js';
import type { Arena } from './arena.js';
import { COMPARISON } from './binaries.generated.js';

/** One live machine keeps its whole page alive, so pages are small. */
const PAGE_BYTES = 2 ** 14;
/** With more, a machine that comes back is quicker to copy whole. */
const MOST_CHANGES = 64;

interface Page {
  readonly arena: Arena;
  /** Undefined while the page is in the arena. */
  copy: Int32Array | undefined;
}

class LoggedChanges implements Changes {
  /** The changes lie from `start` up to `end`, in bytes from the start of the page. */
  constructor(
    private readonly page: Page,
    private readonly start: number,
    private readonly end: number,
  ) {}

  applyTo(words: Int32Array): void {
    const { arena, copy } = this.page;
    const log = copy ?? arena.words;
    const pageAt = copy ? 0 : CHANGES_AT;
    for (let at = pageAt + this.start; at < pageAt + this.end; at += CHANGE_BYTES) {
      const word = at >> 2;
      const address = log[word + 2];
      words[2 * address] = log[word];
      words[2 * address + 1] = log[word + 1];
    }
  }
}

export class ChangeLog {
  readonly #compare: () => number;
  #page: Page;
  #used = 0;
  /** The array that `ORIGINAL_AT` has a copy of. */
  #original: Int32Array | undefined;

  constructor(private readonly arena: Arena) {
    this.#compare = arena.instanceOf(embeddedModule(COMPARISON));
    this.#page = { arena, copy: undefined };
  }

  /** How the cells at `at` differ from `original`. Undefined if they are many, or differ in many places. */
  add(original: Int32Array, at: number): Changes | undefined {
    const { words } = this.arena;
    const cells = original.length >> 1;
    if (cells > MOST_COMPARED_CELLS) return undefined;
    if (this.#used > PAGE_BYTES) this.#turnPage();
    if (original !== this.#original) words.set(original, ORIGINAL_AT >> 2);
    this.#original = original;

    const start = this.#used;
    words[REGISTER.cellsAt >> 2] = at;
    words[REGISTER.denseCells >> 2] = cells;
    words[REGISTER.nextChange >> 2] = CHANGES_AT + start;
    const end = this.#compare() - CHANGES_AT;
    if (end - start > MOST_CHANGES * CHANGE_BYTES) return undefined;
    this.#used = end;
    return new LoggedChanges(this.#page, start, end);
  }

  #turnPage(): void {
    const { arena } = this;
    this.#page.copy = arena.words.slice(CHANGES_AT >> 2, (CHANGES_AT + this.#used) >> 2);
    this.#page = { arena, copy: undefined };
    this.#used = 0;
  }
}
