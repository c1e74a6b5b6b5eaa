// One palette for the page, the terminal and pictures. Lightness alone carries the order of the
// energies, and flashes are yellow against blue, so it reads the same with any colour blindness.
import type { Grid } from '../octopus/grid.js';
import type { Colour, Picture } from './picture.js';
import type { Lettering } from './terminal.js';

/** Shades 0 to 9 are energies at the end of a step. Two more appear in the middle of one. */
export const FLASHING = 10;
export const FLASHED = 11;

export const PALETTE: readonly Colour[] = [
  [255, 226, 130],
  [11, 19, 43],
  [15, 30, 62],
  [19, 42, 82],
  [22, 56, 103],
  [24, 72, 123],
  [26, 90, 142],
  [30, 110, 160],
  [62, 146, 188],
  [104, 184, 212],
  [255, 255, 255],
  [232, 168, 66],
];

/** The colour for a digit drawn on a shade. */
export function inkOn(shade: number): Colour {
  return shade >= 1 && shade <= 7 ? [232, 242, 255] : [8, 14, 30];
}

/** A grid at the end of a step, or in the middle of one as `wave` flashes. */
export function pictureOf({ width, height, energy }: Grid, wave: readonly number[] = []): Picture {
  const shades = new Uint8Array(energy.length);
  for (let cell = 0; cell < shades.length; cell++)
    shades[cell] = energy[cell] > 9 ? FLASHED : energy[cell];
  for (const cell of wave) shades[cell] = FLASHING;
  return { width, height, shades, palette: PALETTE };
}

/** The digit that a shade stands for. A cell that has flashed is as good as 0. */
export const digitOf = (shade: number): number => (shade > 9 ? 0 : shade);

export const DIGITS: Lettering = {
  plain: (shade) => String(digitOf(shade)),
  coloured: (shade) => [`${digitOf(shade)} `, inkOn(shade), PALETTE[shade]],
};

export const GROUND: Colour = [5, 9, 20];

/** How a cell is drawn, in shares of its side: the same on the page and in files. */
export const CELL = { inset: 0.04, corner: 0.24, font: 0.42 };
/** With fewer pixels than this, a cell is a plain square. */
export const SMALLEST_WITH_DIGIT = 16;

/** A cell that has flashed in this step has no energy to show yet. */
export const symbolOf = (shade: number): string => (shade > 9 ? '✦' : String(shade));
