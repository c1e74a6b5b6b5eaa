export type Colour = readonly [red: number, green: number, blue: number];

/** Pixels, or cells, row after row. Each is a shade: an index into the palette. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly shades: Uint8Array;
  readonly palette: readonly Colour[];
}

export function blankPicture(
  width: number,
  height: number,
  palette: readonly Colour[],
  shade: number,
): Picture {
  return { width, height, palette, shades: new Uint8Array(width * height).fill(shade) };
}

/** Copies all of `part`, which has to fit, to x, y. */
export function paste(picture: Picture, part: Picture, x: number, y: number): void {
  for (let row = 0; row < part.height; row++)
    picture.shades.set(
      part.shades.subarray(row * part.width, (row + 1) * part.width),
      (y + row) * picture.width + x,
    );
}

export const toCss = (colour: Colour, alpha = 1): string => `rgb(${colour.join(' ')} / ${alpha})`;

/** Four bytes for each pixel, as a canvas takes them. */
export function toRgba({ shades, palette }: Picture): Uint8ClampedArray<ArrayBuffer> {
  const words = new Uint32Array(
    new Uint8Array(palette.flatMap((colour) => [...colour, 255])).buffer,
  );
  const pixels = new Uint32Array(shades.length);
  for (let at = 0; at < shades.length; at++) pixels[at] = words[shades[at]];
  return new Uint8ClampedArray(pixels.buffer);
}

/** A copy of the picture with `inset` at x, y. The inset's colours are added to the palette. */
export function withInset(picture: Picture, inset: Picture, x: number, y: number): Picture {
  const offset = picture.palette.length;
  const palette = [...picture.palette, ...inset.palette];
  const joined = { ...picture, palette, shades: picture.shades.slice() };
  paste(joined, { ...inset, shades: inset.shades.map((shade) => shade + offset) }, x, y);
  return joined;
}
