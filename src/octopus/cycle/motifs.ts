// For each cell, the events that it is taken to repeat for ever, and how far it has come in them.
import { gapOf, waveOf, type FlashLog } from './flash-log.js';
import { shortestPeriod } from './periods.js';

export class Motifs {
  /** In steps. It is 0 for a cell that has no motif. */
  readonly periods: Int32Array;
  /** A motif is its length and then its events, oldest first. A single event is kept as its negative instead. */
  readonly #places: Int32Array;
  #pool = new Int32Array(2 ** 10);
  #free = 0;
  /** The step of a flash, and the index of the event that follows it. */
  readonly #lastSteps: Int32Array;
  readonly #cursors: Int32Array;
  #events = new Int32Array(0);
  #borders = new Int32Array(0);

  constructor(cells: number) {
    this.periods = new Int32Array(cells);
    this.#places = new Int32Array(cells);
    this.#lastSteps = new Int32Array(cells);
    this.#cursors = new Int32Array(cells);
  }

  /**
   * Takes the shortest motif that explains the cell's record from step `since` to step `now`. It
   * takes none that is longer than `longest` steps, or whose next flash is overdue.
   */
  guess(cell: number, log: FlashLog, since: number, now: number, longest: number): void {
    const only = log.onlyEvent(cell);
    this.#lastSteps[cell] = log.lastStep(cell);
    this.#cursors[cell] = 0;
    this.#places[cell] = -only;
    this.periods[cell] = only ? gapOf(only) : this.#guessSeveral(cell, log, since, now, longest);
    if (this.#lastSteps[cell] + gapOf(this.#eventAt(cell, 0)) <= now) this.periods[cell] = 0;
  }

  /** The wave in which the cell flashes in a step, or 0. Steps are asked for in order. */
  waveIn(cell: number, step: number): number {
    const next = this.#catchUp(cell, step - 1);
    return this.#lastSteps[cell] + gapOf(next) === step ? waveOf(next) : 0;
  }

  /** A bit for each flash in the ten steps up to `now`, the latest lowest. */
  historyAt(cell: number, now: number): number {
    this.#catchUp(cell, now);
    const length = this.#lengthOf(cell);
    let history = 0;
    for (let ago = now - this.#lastSteps[cell], at = this.#cursors[cell]; ago < 10;) {
      history |= 1 << ago;
      at = (at + length - 1) % length;
      ago += gapOf(this.#eventAt(cell, at));
    }
    return history;
  }

  lastStep(cell: number): number {
    return this.#lastSteps[cell];
  }

  /** The cell's gap, if its motif is one event; else 0. */
  onlyGap(cell: number): number {
    return this.#places[cell] < 0 ? this.periods[cell] : 0;
  }

  /** The gaps that follow its last flash. These may repeat sooner than its waves. The next call overwrites them. */
  gapsOf(cell: number): Int32Array {
    const length = this.#lengthOf(cell);
    const twice = this.#scratch(2 * length);
    for (let at = 0; at < length; at++) {
      twice[at] = gapOf(this.#eventAt(cell, (this.#cursors[cell] + at) % length));
      twice[at + length] = twice[at];
    }
    return twice.subarray(0, shortestPeriod(twice, 2 * length, this.#borders));
  }

  #guessSeveral(cell: number, log: FlashLog, since: number, now: number, longest: number): number {
    const events = this.#scratch(now - since + 1);
    const length = shortestPeriod(events, log.read(cell, since, events), this.#borders);
    let period = 0;
    for (let at = 0; at < length; at++) period += gapOf(events[at]);
    if (length === 0 || period > longest) return 0;
    if (length === 1) {
      this.#places[cell] = -events[0];
      return period;
    }
    if (this.#free + 1 + length > this.#pool.length) {
      const pool = new Int32Array(2 * (this.#free + 1 + length));
      pool.set(this.#pool);
      this.#pool = pool;
    }
    this.#places[cell] = this.#free;
    this.#pool[this.#free++] = length;
    for (let at = length - 1; at >= 0; at--) this.#pool[this.#free++] = events[at];
    return period;
  }

  #scratch(length: number): Int32Array {
    if (length > this.#events.length) {
      this.#events = new Int32Array(2 * length);
      this.#borders = new Int32Array(2 * length);
    }
    return this.#events;
  }

  #lengthOf(cell: number): number {
    return this.#places[cell] < 0 ? 1 : this.#pool[this.#places[cell]];
  }

  #eventAt(cell: number, index: number): number {
    const place = this.#places[cell];
    return place < 0 ? -place : this.#pool[place + 1 + index];
  }

  /** Moves on to the last flash up to `now`, and gives the event after it. */
  #catchUp(cell: number, now: number): number {
    let next = this.#eventAt(cell, this.#cursors[cell]);
    let last = this.#lastSteps[cell];
    if (last + gapOf(next) > now) return next;
    const period = this.periods[cell];
    const length = this.#lengthOf(cell);
    if (now - last > period) last = now - ((now - last) % period);
    while (last + gapOf(next) <= now) {
      last += gapOf(next);
      if (++this.#cursors[cell] === length) this.#cursors[cell] = 0;
      next = this.#eventAt(cell, this.#cursors[cell]);
    }
    this.#lastSteps[cell] = last;
    return next;
  }
}
