import type { Grid, Size } from '../grid.js';
import type { Neighbourhoods } from './neighbourhoods.js';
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

/** Which rhythm each cell has. It is plain data. */
export interface RhythmMap extends Size {
  readonly rhythms: readonly Rhythm[];
  readonly rhythmOfCell: Uint32Array;
}

/** A cell's energy is the steps since it flashed, plus its neighbours' flashes in those steps. */
export function energyFrom(
  historyOf: (cell: number) => number,
  around: Neighbourhoods,
  cell: number,
): number {
  const history = historyOf(cell);
  const sinceFlash = (history & -history) - 1;
  let energy = FLASHES_IN[sinceFlash];
  for (let at = around.find(cell); at-- > 0;)
    energy += FLASHES_IN[historyOf(around.found[at]) & sinceFlash];
  return energy;
}

/** A grid's cycle, as each cell's rhythm. It gives any step's flashes and energies directly. */
export class Pattern {
  constructor(
    readonly map: RhythmMap,
    private readonly around: Neighbourhoods,
  ) {}

  /** Whether all cells flash together. */
  get syncs(): boolean {
    return this.map.rhythms.length === 1;
  }

  period(): bigint {
    let period = 1n;
    for (const { beats } of this.map.rhythms) {
      period *= BigInt(beats.length / gcd(beats.length, Number(period % BigInt(beats.length))));
    }
    return period;
  }

  /** The flashes in the steps after `from`, up to and with `to`. */
  flashesBetween(from: bigint, to: bigint): bigint {
    let flashes = 0n;
    for (const { beats, cells } of this.map.rhythms) {
      const period = BigInt(beats.length);
      const sum = (end: number): bigint =>
        BigInt(beats.subarray(0, end).reduce((a, b) => a + b, 0));
      const upTo = (step: bigint): bigint =>
        (step / period) * sum(beats.length) + sum(Number(step % period) + 1);
      flashes += BigInt(cells) * (upTo(to) - upTo(from));
    }
    return flashes;
  }

  gridAt(step: bigint): Grid {
    const { width, height } = this.map;
    const energyOf = this.#energiesAt(step);
    const energy = new Uint8Array(width * height);
    for (let cell = 0; cell < energy.length; cell++) energy[cell] = energyOf(cell);
    return { width, height, energy };
  }

  /** Whether a grid is the pattern's at this step. */
  matches({ energy }: Grid, step: number): boolean {
    const energyOf = this.#energiesAt(BigInt(step));
    for (let cell = 0; cell < energy.length; cell++)
      if (energy[cell] !== energyOf(cell)) return false;
    return true;
  }

  #energiesAt(step: bigint): (cell: number) => number {
    const { rhythms, rhythmOfCell } = this.map;
    const histories = new Uint16Array(rhythms.length);
    rhythms.forEach(({ beats }, index) => {
      const now = Number(step % BigInt(beats.length)) + 10 * beats.length;
      for (let ago = 0; ago < 10; ago++)
        histories[index] |= beats[(now - ago) % beats.length] << ago;
    });
    const historyOf = (cell: number): number => histories[rhythmOfCell[cell]];
    return (cell) => energyFrom(historyOf, this.around, cell);
  }
}
