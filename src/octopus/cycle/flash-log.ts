// Every cell's flashes in a window of steps. A flash is kept as one number: its wave, and the gap
// since that cell's last flash. Nine cells in ten repeat one such event for ever, and need only a
// count; the others get a chain of chunks.

const CHUNK = 16;
/** 512 MiB of events. */
const MOST_EVENTS = 2 ** 27;

// A cell's record.
const LAST_STEP = 0;
const FIRST_EVENT = 1;
const REPEATS = 2;
const TAIL = 3;

/** A gap is at most 10 and a wave at most 2^26, so both fit whole. */
const toEvent = (wave: number, gap: number): number => (wave << 4) | gap;
export const gapOf = (event: number): number => event & 15;
export const waveOf = (event: number): number => event >> 4;

export class FlashLog {
  /** True once an event did not fit, after which the log proves nothing. */
  overflowed = false;
  readonly #cells: Int32Array;
  #chunks = new Int32Array(2 ** 12);
  #free = CHUNK;

  constructor(cells: number) {
    this.#cells = new Int32Array(cells * 4);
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
    if (tail === 0 && cells[at + FIRST_EVENT] === 0) cells[at + FIRST_EVENT] = event;
    if (tail === 0 && cells[at + FIRST_EVENT] === event) {
      cells[at + REPEATS]++;
      return;
    }
    if (tail % CHUNK === 0) {
      if (this.#free === this.#chunks.length && !this.#grow()) return;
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

  /** Starts a cell's record afresh. */
  forget(cell: number): void {
    this.#cells.fill(0, cell * 4, cell * 4 + 4);
  }

  /** The cell's one event if all are equal, and else 0. */
  onlyEvent(cell: number): number {
    return this.#cells[cell * 4 + TAIL] === 0 ? this.#cells[cell * 4 + FIRST_EVENT] : 0;
  }

  /** Copies the cell's events, newest first, back to a flash in step `since` or before, and counts them. */
  read(cell: number, since: number, events: Int32Array): number {
    const at = cell * 4;
    const chunks = this.#chunks;
    let step = this.#cells[at + LAST_STEP];
    let count = 0;
    for (let tail = this.#cells[at + TAIL]; tail > 0 && step > since;) {
      tail--;
      if (tail % CHUNK === 0) {
        tail = chunks[tail];
      } else {
        events[count++] = chunks[tail];
        step -= gapOf(chunks[tail]);
      }
    }
    const firstEvent = this.#cells[at + FIRST_EVENT];
    for (let repeats = this.#cells[at + REPEATS]; repeats > 0 && step > since; repeats--) {
      events[count++] = firstEvent;
      step -= gapOf(firstEvent);
    }
    return count;
  }

  #grow(): boolean {
    this.overflowed = this.#free === MOST_EVENTS;
    if (this.overflowed) return false;
    const chunks = new Int32Array(2 * this.#free);
    chunks.set(this.#chunks);
    this.#chunks = chunks;
    return true;
  }
}
