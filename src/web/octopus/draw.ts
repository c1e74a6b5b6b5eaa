import type { CellStory } from '../../octopus/cell-story.js';
import { digitOf, FLASHING, inkOn, PALETTE } from '../../render/palette.js';
import type { Colour, Picture } from '../../render/picture.js';
import type { Projection } from './camera.js';

type Context = CanvasRenderingContext2D;

const SMALLEST_WITH_DIGIT = 16;
const SMALLEST_WITH_GLOW = 24;
const css = (colour: Colour, alpha = 1): string => `rgb(${colour.join(' ')} / ${alpha})`;
const PIXELS = new Uint32Array(
  Uint8Array.from(PALETTE.flatMap((colour) => [...colour, 255])).buffer,
);
const scratch = document.createElement('canvas');

/** One pixel for each cell in view, or for each pixel of the screen if that is fewer, then scaled. */
function drawPixels(
  context: Context,
  { width: stride, shades }: Picture,
  projection: Projection,
): void {
  const { side } = projection;
  const [left, top, right, bottom] = projection.visible();
  const detail = Math.min(1, side);
  const [width, height] = [right - left, bottom - top].map((cells) =>
    Math.max(1, Math.round(cells * detail)),
  );
  const image = new ImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  const [across, down] = [(right - left) / width, (bottom - top) / height];
  for (let y = 0, at = 0; y < height; y++) {
    const row = (top + Math.floor(y * down)) * stride + left;
    for (let x = 0; x < width; x++) pixels[at++] = PIXELS[shades[row + Math.floor(x * across)]];
  }
  Object.assign(scratch, { width, height }).getContext('2d')?.putImageData(image, 0, 0);
  context.imageSmoothingEnabled = false;
  const [x, y] = [projection.left + left * side, projection.top + top * side];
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
  glow.addColorStop(0, css(PALETTE[0], 0.42 * strength));
  glow.addColorStop(1, css(PALETTE[0], 0));
  context.fillStyle = glow;
  context.fillRect(x - side * 1.2, y - side * 1.2, side * 2.4, side * 2.4);
}

const isLit = (shade: number): number => (shade === 0 || shade === FLASHING ? 1 : 0);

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

  const [left, top, right, bottom] = projection.visible();
  const mix = (from: number, to: number): number => from + (to - from) * fade;
  const each = (draw: (shade: number, was: number, x: number, y: number) => void): void => {
    for (let row = top; row < bottom; row++) {
      for (let cell = row * picture.width + left; cell < row * picture.width + right; cell++) {
        draw(picture.shades[cell], earlier.shades[cell], ...projection.centreOf(cell));
      }
    }
  };
  each((shade, was, x, y) => {
    const [red, green, blue] = PALETTE[shade].map((level, channel) =>
      mix(PALETTE[was][channel], level),
    );
    context.fillStyle = css([red, green, blue]);
    context.beginPath();
    context.roundRect(x - side * 0.46, y - side * 0.46, side * 0.92, side * 0.92, side * 0.24);
    context.fill();
  });
  each((shade, was, x, y) => {
    const strength = mix(isLit(was), isLit(shade));
    if (strength > 0 && side >= SMALLEST_WITH_GLOW) drawGlow(context, x, y, side, strength);
  });
  context.font = `600 ${Math.round(Math.max(11, side * 0.42))}px system-ui, sans-serif`;
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  each((shade, _, x, y) => {
    context.fillStyle = css(inkOn(shade));
    context.fillText(shade > 9 ? '✦' : String(digitOf(shade)), x, y + side * 0.03);
  });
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
    const [dx, dy] = projection.centreOf(feeder.cell).map((at, axis) => at - [x, y][axis]);
    const angle = Math.atan2(dy, dx);
    const [tipX, tipY] = [x + dx * 0.33, y + dy * 0.33];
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
