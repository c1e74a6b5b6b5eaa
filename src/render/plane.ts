import type { Value } from '../../base/value.js';
import { SIDE } from '../../intcode/day2/tries.js';
import type { Colour } from '../../render/picture.js';
import type { Plane } from '../workers/search-race.js';

/** Dark to light, so that the order shows without telling hues apart. */
export const RAMP: readonly Colour[] = [
  [11, 19, 43],
  [22, 56, 103],
  [30, 110, 160],
  [104, 184, 212],
  [222, 243, 240],
];
const NO_RESULT: Colour = [112, 104, 100];

export interface Heat {
  readonly image: HTMLCanvasElement;
  readonly lowest: Value | undefined;
  readonly highest: Value | undefined;
}

function colourAt(share: number): number[] {
  const stop = Math.min(RAMP.length - 2, Math.floor(share * (RAMP.length - 1)));
  const rest = share * (RAMP.length - 1) - stop;
  return RAMP[stop].map((level, channel) => level + (RAMP[stop + 1][channel] - level) * rest);
}

/** The plane as an image, nouns down and verbs across. Colour follows rank, since results can be of any size. */
export function heatOf(results: Plane): Heat {
  const sorted = [...new Set(results)]
    .filter((result) => result !== undefined)
    .sort((a, b) => (a < b ? -1 : 1));
  const shares = new Map<Value | undefined, number>(
    sorted.map((result, rank) => [result, rank / Math.max(1, sorted.length - 1)]),
  );
  const pixels = new ImageData(SIDE, SIDE);
  results.forEach((result, pair) => {
    const share = shares.get(result);
    pixels.data.set([...(share === undefined ? NO_RESULT : colourAt(share)), 255], pair * 4);
  });
  const image = Object.assign(document.createElement('canvas'), { width: SIDE, height: SIDE });
  image.getContext('2d')?.putImageData(pixels, 0, 0);
  return { image, lowest: sorted.at(0), highest: sorted.at(-1) };
}
