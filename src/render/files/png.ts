import { encode } from 'fast-png';
import type { Picture } from '../picture.js';

export function encodePng({ width, height, shades, palette }: Picture): Uint8Array {
  const colours = palette.map((colour) => [...colour]);
  return encode({ width, height, data: shades, channels: 1, depth: 8, palette: colours });
}
