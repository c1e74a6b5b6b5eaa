// Every cell's flashes in a window of steps. A flash is kept as one number: its wave, and the gap
// since that cell's last flash. Nine cells in ten repeat one such event for ever, and need only a
// count; the others get a chain of chunks.

const CHUNK = 16;
/** 512 MiB of events. The system commits only the part that is written. */
const MOST_EVENTS = 2 ** 27;

// A cell's record.
const LAST_STEP = 0;
const FIRST_EVENT = 1;
const REPEATS = 2;
const TAIL = 3;

/** A gap is at most 10 and a wave at most 2^26, so both fit whole. */
const toEvent = (wave: number, gap: number): number => (wave << 4) | gap;
export const gapOf = (event: number): number => event & 15;

export class FlashLog {
  /** True once an event did not fit, after which the log proves nothing. */
  overflowed = false;
  readonly #cells: Int32Array;
  readonly #chunks: Int32Array;
  #free = CHUNK;

  constructor(cells: number, steps: number) {
    this.#cells = new Int32Array(cells * 4);
    this.#chunks = new Int32Array(Math.min(MOST_EVENTS, cells * (steps + 2 * CHUNK)));
  }

  /** Notes a flash. Steps count from 1. */
  add(cell: number, step: number, wave: number): void {
    const cells = this.#cells;
    const at = cell * 4;
    const last = cells[at + LAST_STEP];
    cells[at + LAST_STEP] = step;
    if (last === 0) return;
    const event = toEvent(wave, step - last);
    let tail = cells[at + TAIL];
    if (tail === 0 && (cells[at + FIRST_EVENT] ||= event) === event) {
      cells[at + REPEATS]++;
      return;
    }
    if (tail % CHUNK === 0) {
      if (this.#free + CHUNK > this.#chunks.length) {
        this.overflowed = true;
        return;
      }
      // A chunk's first slot points at the end of the one before.
      this.#chunks[this.#free] = tail;
      tail = this.#free + 1;
      this.#free += CHUNK;
    }
    this.#chunks[tail] = event;
    cells[at + TAIL] = tail + 1;
  }

  lastStep(cell: number): number {
    return this.#cells[cell * 4 + LAST_STEP];
  }

  /** Copies the cell's events, newest first, and counts them. If all are equal, it copies one. */
  read(cell: number, events: Int32Array): number {
    const at = cell * 4;
    const chunks = this.#chunks;
    let tail = this.#cells[at + TAIL];
    let repeats = tail === 0 ? 1 : this.#cells[at + REPEATS];
    let count = 0;
    while (tail > 0) {
      tail--;
      if (tail % CHUNK === 0) tail = chunks[tail];
      else events[count++] = chunks[tail];
    }
    while (repeats-- > 0) events[count++] = this.#cells[at + FIRST_EVENT];
    return count;
  }
}
