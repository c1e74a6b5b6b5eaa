import { digitOf, inkOn, PALETTE, type Colour, type Picture } from './palette.js';
import { shrinkToFit } from './scale.js';

export interface Screen {
  readonly columns: number;
  readonly rows: number;
  /** Bits of colour: 24, 8, or fewer for none that we can use. */
  readonly depth: number;
}

const TEXT = 38;
const BACKGROUND = 48;
const UPPER_HALF = '\u2580';
const CUBE_LEVELS = [0, 95, 135, 175, 215, 255];

function paint(layer: number, colour: Colour, depth: number): string {
  if (depth >= 24) return `\x1b[${layer};2;${colour.join(';')}m`;
  const nearest = (level: number): number =>
    CUBE_LEVELS.findIndex((step, index) => level <= (step + (CUBE_LEVELS[index + 1] ?? 999)) / 2);
  return `\x1b[${layer};5;${colour.reduce((code, level) => code * 6 + nearest(level), 0) + 16}m`;
}

/** A picture as lines for a terminal: digits while they fit, and half blocks when they do not. */
export function drawInTerminal(full: Picture, { columns, rows, depth }: Screen): string[] {
  const hasColour = depth >= 8;
  const showsDigits = !hasColour || (full.width * 2 <= columns && full.height <= rows);
  const { width, height, shades } = shrinkToFit(full, columns, showsDigits ? rows : rows * 2);
  const lines: string[] = [];
  for (let y = 0; y < height; y += showsDigits ? 1 : 2) {
    let line = '';
    for (let x = 0; x < width; x++) {
      const shade = shades[y * width + x];
      if (!hasColour) {
        line += digitOf(shade);
      } else if (showsDigits) {
        line += `${paint(BACKGROUND, PALETTE[shade], depth)}${paint(TEXT, inkOn(shade), depth)}${digitOf(shade)} `;
      } else {
        const below =
          y + 1 < height ? paint(BACKGROUND, PALETTE[shades[(y + 1) * width + x]], depth) : '';
        line += `${below}${paint(TEXT, PALETTE[shade], depth)}${UPPER_HALF}`;
      }
    }
    lines.push(hasColour ? `${line}\x1b[0m` : line);
  }
  return lines;
}
