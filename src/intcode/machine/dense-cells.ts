// The cells from address 0 that lie in one array. Machines are made by the million, so copies are put
// off until a write, and small arrays are cut from larger ones.

/** Room that an engine lends to the cells while it runs them. */
export interface Slot {
  readonly words: Int32Array;
  /** The same words with zeros after them, if the slot can grow where it is. */
  grow(cells: number): Int32Array | undefined;
}

const LARGEST_POOLED_WORDS = 2 ** 11;
/** A live machine keeps its whole block alive, so blocks are small. */
const ARRAYS_IN_BLOCK = 16;
/** Larger cells give their own array up while they are in a slot, so as not to take twice the room. */
const LARGEST_KEPT_WORDS = 2 ** 18;

let block = new ArrayBuffer(0);
let used = 0;

/** Zeros. Allocating a typed array takes longer than a short run, and a view of one does not. */
function allocate(words: number): Int32Array {
  if (words > LARGEST_POOLED_WORDS) return new Int32Array(words);
  if (used + 4 * words > block.byteLength) {
    block = new ArrayBuffer(4 * words * ARRAYS_IN_BLOCK);
    used = 0;
  }
  used += 4 * words;
  return new Int32Array(block, used - 4 * words, words);
}

export class DenseCells {
  /** The slot that holds the words now, if one does. */
  slot: Slot | undefined;
  /** Whether they have had to leave a slot. */
  wasEvicted = false;
  /** An array that no other machine shares. */
  #own: Int32Array | undefined;

  /** Two words for each cell. They may be shared, so only `writable` gives them out for writing. */
  words: Int32Array;
  length: number;

  private constructor(words: Int32Array) {
    this.words = words;
    this.length = words.length >> 1;
  }

  static zeros(cells: number): DenseCells {
    const zeros = new DenseCells(allocate(2 * cells));
    zeros.#own = zeros.words;
    return zeros;
  }

  writable(): Int32Array {
    if (!this.slot && !this.#own) this.#copyToOwn(this.words.length);
    return this.words;
  }

  clone(): DenseCells {
    const copy = new DenseCells(this.words);
    if (this.slot) copy.#copyToOwn(this.words.length);
    else this.#own = undefined;
    return copy;
  }

  moveInto(slot: Slot): void {
    slot.words.set(this.words);
    this.words = slot.words;
    this.slot = slot;
    if (this.words.length > LARGEST_KEPT_WORDS) this.#own = undefined;
  }

  moveOut(): void {
    this.wasEvicted = true;
    this.#copyToOwn(this.words.length);
  }

  grow(cells: number): void {
    const grown = this.slot?.grow(cells);
    if (grown) this.words = grown;
    else this.#copyToOwn(2 * cells);
    this.length = cells;
  }

  #copyToOwn(words: number): void {
    if (this.#own?.length !== words) this.#own = allocate(words);
    this.#own.set(this.words);
    this.words = this.#own;
    this.slot = undefined;
  }
}
