import type { Colour, Picture } from './picture.js';
import { shrinkToFit } from './scale.js';

export interface Terminal {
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

/** Text in a colour, and perhaps on one. */
export function inColour(text: string, depth: number, ink: Colour, ground?: Colour): string {
  if (depth < 8) return text;
  return `${ground ? paint(BACKGROUND, ground, depth) : ''}${paint(TEXT, ink, depth)}${text}\x1b[0m`;
}

/** How a picture's cells look as text. */
export interface Lettering {
  /** Without colour: one character. */
  plain(shade: number): string;
  /** Two characters, their colour, and the colour behind them. */
  coloured(shade: number): readonly [text: string, ink: Colour, ground: Colour];
}

/** A picture as lines for a terminal: letters while they fit, and half blocks when they do not. */
export function drawInTerminal(
  full: Picture,
  lettering: Lettering,
  { columns, rows, depth }: Terminal,
): string[] {
  const hasColour = depth >= 8;
  const isLettered = !hasColour || (full.width * 2 <= columns && full.height <= rows);
  const { width, height, shades, palette } = shrinkToFit(
    full,
    columns,
    isLettered ? rows : rows * 2,
  );
  const lines: string[] = [];
  for (let y = 0; y < height; y += isLettered ? 1 : 2) {
    let line = '';
    let style = '';
    const add = (text: string, ink: Colour, ground: Colour | undefined): void => {
      const next = (ground ? paint(BACKGROUND, ground, depth) : '') + paint(TEXT, ink, depth);
      line += next === style ? text : next + text;
      style = next;
    };
    for (let x = 0; x < width; x++) {
      const shade = shades[y * width + x];
      if (!hasColour) line += lettering.plain(shade);
      else if (isLettered) add(...lettering.coloured(shade));
      else
        add(
          UPPER_HALF,
          palette[shade],
          y + 1 < height ? palette[shades[(y + 1) * width + x]] : undefined,
        );
    }
    lines.push(hasColour ? `${line}\x1b[0m` : line);
  }
  return lines;
}
