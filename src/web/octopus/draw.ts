import type { CellStory } from '../../octopus/cell-story.js';
import { periodOfCell } from '../../octopus/cycle/local-periods.js';
import {
  CELL,
  FLASHING,
  inkOn,
  PALETTE,
  SMALLEST_WITH_DIGIT,
  symbolOf,
} from '../../render/palette.js';
import { inkOnPeriod } from '../../render/period-map.js';
import { blankPicture, toCss, toRgba, type Colour, type Picture } from '../../render/picture.js';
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
  glow.addColorStop(0, toCss(PALETTE[0], 0.42 * strength));
  glow.addColorStop(1, toCss(PALETTE[0], 0));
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
  labelOf: (cell: number) => [string, Colour],
): void {
  const { side } = projection;
  context.font = `600 ${Math.round(Math.max(11, side * CELL.font))}px system-ui, sans-serif`;
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  forEachInView(picture, projection, (cell, x, y) => {
    const [text, ink] = labelOf(cell);
    context.fillStyle = toCss(ink);
    context.fillText(text, x, y + side * 0.03, side * 0.82);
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
    const [red, green, blue] = PALETTE[shades[cell]].map((level, channel) =>
      mix(PALETTE[were[cell]][channel], level),
    );
    fillCell(context, x, y, side, [red, green, blue]);
  });
  forEachInView(picture, projection, (cell, x, y) => {
    const strength = mix(isLit(were[cell]), isLit(shades[cell]));
    if (strength > 0 && side >= SMALLEST_WITH_GLOW) drawGlow(context, x, y, side, strength);
  });
  drawLabels(context, picture, projection, (cell) => [symbolOf(shades[cell]), inkOn(shades[cell])]);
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
  drawLabels(context, picture, projection, (cell) => [
    String(periodOfCell(map, cell)),
    inkOnPeriod(shades[cell]),
  ]);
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
  context.beginPath();
  context.roundRect(x - side / 2, y - side / 2, side, side, side * 0.26);
  for (const feeder of story?.cell === cell && side >= SMALLEST_WITH_GLOW ? story.feeders : []) {
    const dx = feeder.right * side;
    const dy = feeder.down * side;
    const angle = Math.atan2(dy, dx);
    const tipX = x + dx * 0.33;
    const tipY = y + dy * 0.33;
    context.moveTo(x + dx * 0.7, y + dy * 0.7);
    context.lineTo(tipX, tipY);
    for (const barb of [angle - 0.6, angle + 0.6]) {
      context.moveTo(tipX + Math.cos(barb) * side * 0.14, tipY + Math.sin(barb) * side * 0.14);
      context.lineTo(tipX, tipY);
    }
  }
  context.lineCap = 'round';
  for (const [lineWidth, strokeStyle] of [
    [5, '#050914'],
    [2.5, '#fff'],
  ]) {
    Object.assign(context, { lineWidth, strokeStyle }).stroke();
  }
}
