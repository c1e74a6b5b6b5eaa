// A grid for a PNG or a GIF. A small one has gaps, digits and a caption.
import { drawText, GLYPH_HEIGHT, widthOfText } from './font.js';
import { CELL, GROUND, inkOn, PALETTE, SMALLEST_WITH_DIGIT } from './palette.js';
import { blankPicture, paste, type Colour, type Picture } from './picture.js';
import { resize, shrinkToFit } from './scale.js';
import { distanceToDigit } from './strokes.js';

const COMFORTABLE_SIDE = 480;
/** A grid this small keeps its digits, even if that takes a larger picture. */
const LONGEST_WITH_DIGITS = 48;
const LARGEST_CELL = 96;
const LONGEST_SIDE = 1024;

/** Pixels to a cell; undefined if the grid has to be shrunk. */
export function fittingScale({
  width,
  height,
}: Pick<Picture, 'width' | 'height'>): number | undefined {
  const side = Math.max(width, height);
  const least = side <= LONGEST_WITH_DIGITS ? SMALLEST_WITH_DIGIT : 1;
  return side > LONGEST_SIDE
    ? undefined
    : Math.max(least, Math.min(LARGEST_CELL, Math.floor(COMFORTABLE_SIDE / side)));
}

/** A smooth edge takes colours in between: each shade has this many towards the ground, and towards its ink. */
const BLENDS = 4;
const blend = (from: Colour, to: Colour): Colour[] =>
  Array.from({ length: BLENDS }, (_, at) => {
    const [red, green, blue] = from.map((level, channel) =>
      Math.round(level + ((to[channel] - level) * (at + 1)) / BLENDS),
    );
    return [red, green, blue];
  });
const BLENDED = [
  ...PALETTE,
  ...PALETTE.flatMap((colour, shade) => [...blend(colour, GROUND), ...blend(colour, inkOn(shade))]),
];
const towards = (shade: number, side: 0 | 1, share: number): number => {
  const blends = Math.round(Math.max(0, Math.min(1, share)) * BLENDS);
  return blends === 0 ? shade : PALETTE.length + (2 * shade + side) * BLENDS + blends - 1;
};
const GROUND_SHADE = towards(1, 0, 1);
const INK_SHADE = towards(1, 1, 1);

function drawCell(shade: number, side: number): Picture {
  const cell = blankPicture(side, side, BLENDED, shade);
  const corner = side * CELL.corner;
  const unit = Math.max(4, side * CELL.font * 0.36);
  const straight = side / 2 - Math.max(1, side * CELL.inset) - corner;
  for (let at = 0; at < side * side; at++) {
    const x = (at % side) + 0.5 - side / 2;
    const y = Math.floor(at / side) + 0.5 - side / 2;
    const outside =
      Math.hypot(...[x, y].map((way) => Math.max(0, Math.abs(way) - straight))) - corner;
    const toStar = (Math.abs(x / unit) ** 0.6 + Math.abs(y / unit) ** 0.6 - 1.15) * unit;
    const isNear = Math.max(Math.abs(x), Math.abs(y)) < 2 * unit;
    const toInk =
      shade > 9
        ? toStar
        : isNear
          ? (distanceToDigit(shade, x / unit, y / unit) - 0.18) * unit
          : Infinity;
    cell.shades[at] =
      outside > -0.5 ? towards(shade, 0, outside + 0.5) : towards(shade, 1, 0.5 - toInk);
  }
  return cell;
}

/** Draws the frames of one grid, all of one size. `longest` is the longest caption to come. */
export function gridPainter(
  scale: number | undefined,
  longest: string,
): (grid: Picture, caption: string) => Picture {
  if (scale === undefined) return (grid) => shrinkToFit(grid, LONGEST_SIDE, LONGEST_SIDE);
  if (scale < SMALLEST_WITH_DIGIT)
    return (grid) => resize(grid, grid.width * scale, grid.height * scale);
  const cells: (Picture | undefined)[] = [];
  return ({ width, height, shades }, caption) => {
    const captionDots = widthOfText(longest) + 4;
    const dot = Math.max(
      1,
      Math.min(Math.max(2, Math.round(scale / 28)), Math.floor((width * scale) / captionDots)),
    );
    const across = Math.max(width * scale, captionDots);
    const down = height * scale;
    const picture = blankPicture(across, down + (GLYPH_HEIGHT + 8) * dot, BLENDED, GROUND_SHADE);
    shades.forEach((shade, at) => {
      cells[shade] ??= drawCell(shade, scale);
      paste(picture, cells[shade], (at % width) * scale, Math.floor(at / width) * scale);
    });
    drawText(picture, caption, 2 * dot, down + 4 * dot, dot, INK_SHADE);
    return picture;
  };
}
