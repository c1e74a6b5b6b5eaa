// How the cells of a grid look, on the page, in a terminal and in files.
import type { Grid } from '../octopus/grid.js';
import type { Picture } from './picture.js';
import type { CellStory } from '../octopus/cell-story.js';
import type { Lettering } from './terminal.js';
import { DARK, inkOn, type Theme } from './theme.js';

/** Shades 0 to 9 are energies at the end of a step. Two more appear in the middle of one. */
export const FLASHING = 10;
export const FLASHED = 11;

/** A grid at the end of a step, or in the middle of one as `wave` flashes. */
export function pictureOf({ width, height, energy }: Grid, wave: readonly number[] = []): Picture {
  const shades = new Uint8Array(energy.length);
  for (let cell = 0; cell < shades.length; cell++)
    shades[cell] = energy[cell] > 9 ? FLASHED : energy[cell];
  for (const cell of wave) shades[cell] = FLASHING;
  return { width, height, shades, palette: DARK.energies };
}

/** The digit that a shade stands for. A cell that has flashed is as good as 0. */
export const digitOf = (shade: number): number => (shade > 9 ? 0 : shade);

export const digitsIn = ({ energies }: Theme): Lettering => ({
  plain: (shade) => String(digitOf(shade)),
  coloured: (shade) => [`${digitOf(shade)} `, inkOn(energies[shade]), energies[shade]],
});

/** How a cell is drawn, in shares of its side: the same on the page and in files. */
export const CELL = { inset: 0.04, corner: 0.24, font: 0.42 };
/** With fewer pixels than this, a cell is a plain square. */
export const SMALLEST_WITH_DIGIT = 16;

/** The SVG path of the star on a cell that has flashed in this step, and so has no energy to show yet. */
export function starPath(x: number, y: number, side: number): string {
  const arm = side * 0.2;
  const toTip = (right: number, down: number): string => `Q${x} ${y} ${x + right} ${y + down}`;
  return `M${x} ${y - arm}${toTip(arm, 0)}${toTip(0, arm)}${toTip(-arm, 0)}${toTip(0, -arm)}Z`;
}

/** The SVG path of a ring around the cell whose middle is x, y, with an arrow from each of its feeders. */
export function selectionPath(
  x: number,
  y: number,
  side: number,
  feeders: CellStory['feeders'],
): string {
  const corner = side * 0.26;
  const straight = side - 2 * corner;
  const turn = (right: number, down: number): string =>
    `a${corner} ${corner} 0 0 1 ${right * corner} ${down * corner}`;
  const ring = `M${x - straight / 2} ${y - side / 2}h${straight}${turn(1, 1)}v${straight}${turn(-1, 1)}h${-straight}${turn(-1, -1)}v${-straight}${turn(1, -1)}Z`;
  const arrows = feeders.map(({ right, down }) => {
    const tip = `M${x + right * side * 0.33} ${y + down * side * 0.33}`;
    const angle = Math.atan2(down, right);
    const barbs = [angle - 0.6, angle + 0.6].map(
      (barb) => `${tip}l${Math.cos(barb) * side * 0.14} ${Math.sin(barb) * side * 0.14}`,
    );
    return `${tip}l${right * side * 0.37} ${down * side * 0.37}${barbs.join('')}`;
  });
  return ring + arrows.join('');
}
