import { fittingScale } from './grid-picture.js';
import { CELL, GROUND, inkOn, PALETTE, SMALLEST_WITH_DIGIT, symbolOf } from './palette.js';
import type { Colour, Picture } from './picture.js';

/** Each cell is two elements, and programs choke on many more than these. */
export const MOST_SVG_CELLS = 2 ** 16;

const SIDE = 100;
const hex = (colour: Colour): string =>
  `#${colour.map((level) => level.toString(16).padStart(2, '0')).join('')}`;

/** `scale` is the pixels to a cell at which it opens. The caption is ours, and holds no markup. */
export function drawGridAsSvg(
  { width, height, shades }: Picture,
  caption: string,
  scale = Math.max(SMALLEST_WITH_DIGIT, fittingScale({ width, height }) ?? 0),
): string {
  const font = Math.round(Math.min(Math.max(34, width * 3), (width * SIDE * 1.6) / caption.length));
  const across = width * SIDE;
  const down = height * SIDE + 2 * font;
  const inset = Math.round(CELL.inset * SIDE);
  const corner = Math.round(CELL.corner * SIDE);
  const digit = Math.round(CELL.font * SIDE);
  const cells = Array.from(shades, (shade, at) => {
    const x = (at % width) * SIDE;
    const y = Math.floor(at / width) * SIDE;
    const side = SIDE - 2 * inset;
    return (
      `<rect x="${x + inset}" y="${y + inset}" width="${side}" height="${side}" rx="${corner}" fill="${hex(PALETTE[shade])}"/>` +
      `<text x="${x + SIDE / 2}" y="${y + SIDE / 2 + Math.round(digit * 0.36)}" fill="${hex(inkOn(shade))}">${symbolOf(shade)}</text>`
    );
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width * scale}" height="${Math.round((down * scale) / SIDE)}" viewBox="0 0 ${across} ${down}" font-family="system-ui, sans-serif" role="img">`,
    `<title>An octopus grid, ${caption}</title>`,
    `<rect width="${across}" height="${down}" fill="${hex(GROUND)}"/>`,
    `<g font-size="${digit}" font-weight="600" text-anchor="middle">`,
    ...cells,
    '</g>',
    `<text x="${2 * inset}" y="${down - Math.round(font * 0.65)}" font-size="${font}" fill="${hex(inkOn(1))}">${caption}</text>`,
    '</svg>\n',
  ].join('\n');
}
