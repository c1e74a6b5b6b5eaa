import type { Size } from '../grid.js';
import { forEachNeighbour, type Rules } from '../rules.js';

/** `forEachNeighbour` for hot loops: it asks the rules only about cells on an edge. */
export class Neighbourhoods {
  /** The neighbours of the cell that `find` was last given. */
  readonly found = new Int32Array(8);
  readonly #offsets: Int32Array;
  readonly #isInside: Uint8Array;
  #count = 0;

  constructor(
    readonly size: Size,
    private readonly rules: Rules,
  ) {
    const { width, height } = size;
    const offsets: number[] = [];
    forEachNeighbour({ width, height: 3 }, rules, width + 1, (cell) =>
      offsets.push(cell - width - 1),
    );
    this.#offsets = Int32Array.from(offsets);
    this.#isInside = new Uint8Array(width * height);
    for (let y = 1; y < height - 1; y++) this.#isInside.fill(1, y * width + 1, (y + 1) * width - 1);
  }

  get cells(): number {
    return this.#isInside.length;
  }

  /** Fills `found`, and counts them. */
  find(cell: number): number {
    const { found } = this;
    const offsets = this.#offsets;
    if (this.#isInside[cell] === 1) {
      for (let at = 0; at < offsets.length; at++) found[at] = cell + offsets[at];
      return offsets.length;
    }
    this.#count = 0;
    forEachNeighbour(this.size, this.rules, cell, this.#add);
    return this.#count;
  }

  readonly #add = (cell: number): void => {
    this.found[this.#count++] = cell;
  };
}
