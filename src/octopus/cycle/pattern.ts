import type { Grid, Size } from '../grid.js';
import { forEachNeighbour } from '../rules.js';
import { gcd } from './periods.js';

/** When some cells flash: in every step s for which `beats[s % beats.length]` is 1. */
export interface Rhythm {
  readonly beats: Uint8Array;
  cells: number;
}

/** The number of set bits in each 10-bit history. */
const FLASHES_IN = Uint8Array.from(
  { length: 1024 },
  (_, bits) => bits.toString(2).split('1').length - 1,
);

/** A grid's cycle, as each cell's rhythm. It gives any step's flashes and energies directly. */
export class Pattern {
  constructor(
    private readonly size: Size,
    private readonly rhythms: readonly Rhythm[],
    private readonly rhythmOfCell: Uint32Array,
  ) {}

  period(): bigint {
    let period = 1n;
    for (const { beats } of this.rhythms) {
      period *= BigInt(beats.length / gcd(beats.length, Number(period % BigInt(beats.length))));
    }
    return period;
  }

  /** The flashes in the steps after `from`, up to and with `to`. */
  flashesBetween(from: bigint, to: bigint): bigint {
    let flashes = 0n;
    for (const { beats, cells } of this.rhythms) {
      const period = BigInt(beats.length);
      const sum = (end: number): bigint =>
        BigInt(beats.subarray(0, end).reduce((a, b) => a + b, 0));
      const upTo = (step: bigint): bigint =>
        (step / period) * sum(beats.length) + sum(Number(step % period) + 1);
      flashes += BigInt(cells) * (upTo(to) - upTo(from));
    }
    return flashes;
  }

  /** A cell's energy is the steps since it flashed, plus its neighbours' flashes in those steps. */
  gridAt(step: bigint): Grid {
    const histories = Uint16Array.from(this.rhythms, ({ beats }) => {
      const now = Number(step % BigInt(beats.length)) + 10 * beats.length;
      let history = 0;
      for (let ago = 0; ago < 10; ago++) history |= beats[(now - ago) % beats.length] << ago;
      return history;
    });
    const { width, height } = this.size;
    const grid = { width, height, energy: new Uint8Array(width * height) };
    let [sinceFlash, energy] = [0, 0];
    const feed = (neighbour: number): void => {
      energy += FLASHES_IN[histories[this.rhythmOfCell[neighbour]] & sinceFlash];
    };
    for (let cell = 0; cell < grid.energy.length; cell++) {
      const history = histories[this.rhythmOfCell[cell]];
      sinceFlash = (history & -history) - 1;
      energy = FLASHES_IN[sinceFlash];
      forEachNeighbour(grid, cell, feed);
      grid.energy[cell] = energy;
    }
    return grid;
  }
}
