import type { Picture } from './picture.js';

/** Resamples by the nearest cell. Averaging would give colours that are not in the palette. */
export function resize(picture: Picture, width: number, height: number): Picture {
  const shades = new Uint8Array(width * height);
  const columns = Uint32Array.from(
    { length: width },
    (_, x) => ((x + 0.5) * picture.width) / width,
  );
  for (let y = 0; y < height; y++) {
    const row = Math.floor(((y + 0.5) * picture.height) / height) * picture.width;
    for (let x = 0; x < width; x++) shades[y * width + x] = picture.shades[row + columns[x]];
  }
  return { ...picture, width, height, shades };
}

/** Shrinks a picture to fit, if it has to, and keeps its proportions. */
export function shrinkToFit(picture: Picture, width: number, height: number): Picture {
  const scale = Math.min(width / picture.width, height / picture.height);
  if (scale >= 1) return picture;
  const scaled = (length: number): number => Math.max(1, Math.floor(length * scale));
  return resize(picture, scaled(picture.width), scaled(picture.height));
}
