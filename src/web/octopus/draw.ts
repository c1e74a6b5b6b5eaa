import type { CellStory } from '../../octopus/cell-story.js';
import { periodOfCell } from '../../octopus/cycle/local-periods.js';
import {
  CELL,
  FLASHING,
  selectionPath,
  SMALLEST_WITH_DIGIT,
  starPath,
} from '../../render/palette.js';
import { blankPicture, toCss, toRgba, type Colour, type Picture } from '../../render/picture.js';
import { DARK, inkOn } from '../../render/theme.js';
import type { Rhythms } from '../workers/solver-jobs.js';
import type { Projection } from './camera.js';

type Context = CanvasRenderingContext2D;

const SMALLEST_WITH_GLOW = 24;
const scratch = document.createElement('canvas');

/** One pixel for each cell in view, or for each pixel of the screen if that is fewer, then scaled. */
function drawPixels(
  context: Context,
  { width: stride, shades, palette }: Picture,
  projection: Projection,
): void {
  const { side } = projection;
  const [left, top, right, bottom] = projection.visible();
  const detail = Math.min(1, side);
  const width = Math.max(1, Math.round((right - left) * detail));
  const height = Math.max(1, Math.round((bottom - top) * detail));
  const seen = blankPicture(width, height, palette, 0);
  const across = (right - left) / width;
  const down = (bottom - top) / height;
  for (let y = 0, at = 0; y < height; y++) {
    const row = (top + Math.floor(y * down)) * stride + left;
    for (let x = 0; x < width; x++) seen.shades[at++] = shades[row + Math.floor(x * across)];
  }
  Object.assign(scratch, { width, height })
    .getContext('2d')
    ?.putImageData(new ImageData(toRgba(seen), width), 0, 0);
  context.imageSmoothingEnabled = false;
  const x = projection.left + left * side;
  const y = projection.top + top * side;
  context.drawImage(
    scratch,
    x,
    y,
    Math.max(1, (right - left) * side),
    Math.max(1, (bottom - top) * side),
  );
}

function drawGlow(context: Context, x: number, y: number, side: number, strength: number): void {
  const glow = context.createRadialGradient(x, y, side * 0.3, x, y, side * 1.15);
  glow.addColorStop(0, toCss(DARK.energies[0], 0.42 * strength));
  glow.addColorStop(1, toCss(DARK.energies[0], 0));
  context.fillStyle = glow;
  context.fillRect(x - side * 1.2, y - side * 1.2, side * 2.4, side * 2.4);
}

const isLit = (shade: number): number => (shade === 0 || shade === FLASHING ? 1 : 0);

function forEachInView(
  { width }: Picture,
  projection: Projection,
  draw: (cell: number, x: number, y: number) => void,
): void {
  const [left, top, right, bottom] = projection.visible();
  for (let row = top; row < bottom; row++)
    for (let cell = row * width + left; cell < row * width + right; cell++)
      draw(cell, ...projection.centreOf(cell));
}

function fillCell(context: Context, x: number, y: number, side: number, colour: Colour): void {
  const inner = side * (1 - 2 * CELL.inset);
  context.fillStyle = toCss(colour);
  context.beginPath();
  context.roundRect(x - inner / 2, y - inner / 2, inner, inner, side * CELL.corner);
  context.fill();
}

function drawLabels(
  context: Context,
  picture: Picture,
  projection: Projection,
  /** A cell without a label has a star. */
  labelOf: (cell: number) => string | undefined,
): void {
  const { side } = projection;
  context.font = `600 ${Math.round(Math.max(11, side * CELL.font))}px system-ui, sans-serif`;
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  forEachInView(picture, projection, (cell, x, y) => {
    const text = labelOf(cell);
    context.fillStyle = toCss(inkOn(picture.palette[picture.shades[cell]]));
    if (text === undefined) context.fill(new Path2D(starPath(x, y, side)));
    else context.fillText(text, x, y + side * 0.03, side * 0.82);
  });
}

/** Draws `picture`, which has faded in from `earlier` by the share `fade`. */
export function drawGrid(
  context: Context,
  picture: Picture,
  projection: Projection,
  earlier: Picture,
  fade: number,
): void {
  const { side } = projection;
  if (side < SMALLEST_WITH_DIGIT) return drawPixels(context, picture, projection);

  const shades = picture.shades;
  const were = earlier.shades;
  const mix = (from: number, to: number): number => from + (to - from) * fade;
  forEachInView(picture, projection, (cell, x, y) => {
    const [red, green, blue] = DARK.energies[shades[cell]].map((level, channel) =>
      mix(DARK.energies[were[cell]][channel], level),
    );
    fillCell(context, x, y, side, [red, green, blue]);
  });
  forEachInView(picture, projection, (cell, x, y) => {
    const strength = mix(isLit(were[cell]), isLit(shades[cell]));
    if (strength > 0 && side >= SMALLEST_WITH_GLOW) drawGlow(context, x, y, side, strength);
  });
  drawLabels(context, picture, projection, (cell) =>
    shades[cell] > 9 ? undefined : String(shades[cell]),
  );
}

export function drawPeriods(
  context: Context,
  { map, picture }: Rhythms,
  projection: Projection,
): void {
  const { side } = projection;
  if (side < SMALLEST_WITH_DIGIT) return drawPixels(context, picture, projection);
  const { shades, palette } = picture;
  forEachInView(picture, projection, (cell, x, y) =>
    fillCell(context, x, y, side, palette[shades[cell]]),
  );
  drawLabels(context, picture, projection, (cell) => String(periodOfCell(map, cell)));
}

/** Rings the selected cell, and links it to the neighbours that fed it. */
export function drawSelection(
  context: Context,
  projection: Projection,
  cell: number,
  story?: CellStory,
): void {
  const [x, y] = projection.centreOf(cell);
  const side = Math.max(10, projection.side);
  const feeders = story?.cell === cell && side >= SMALLEST_WITH_GLOW ? story.feeders : [];
  const path = new Path2D(selectionPath(x, y, side, feeders));
  context.lineCap = 'round';
  Object.assign(context, { lineWidth: 5, strokeStyle: toCss(DARK.ground) }).stroke(path);
  Object.assign(context, { lineWidth: 2.5, strokeStyle: toCss(DARK.ink) }).stroke(path);
}
