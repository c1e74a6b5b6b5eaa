import { expect, it } from 'vitest';
import { inPalette } from './colours.js';

const wordOf = (...bytes) => new Uint32Array(Uint8Array.of(...bytes, 255).buffer)[0];

it('keeps the colour of a small patch beside a gradient that would fill the palette', () => {
  const gradient = Array.from({ length: 3000 }, (_, at) => wordOf(0, at % 3, Math.floor(at / 12)));
  const words = Uint32Array.of(...gradient, wordOf(255, 197, 61));
  const { shades, palette } = inPalette({ width: words.length, height: 1, words }, 256);
  expect(palette[shades.at(-1)]).toEqual([255, 197, 61]);
});
