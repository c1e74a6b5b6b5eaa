import { encode } from 'fast-png';
import { PALETTE, type Picture } from './palette.js';
import { fitForFile } from './scale.js';

export function encodePng(picture: Picture): Uint8Array {
  const { width, height, shades } = fitForFile(picture);
  const palette = PALETTE.map((colour) => [...colour]);
  return encode({ width, height, data: shades, channels: 1, depth: 8, palette });
}
