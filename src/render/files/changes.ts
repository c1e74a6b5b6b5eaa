// Most of a scene stays the same from one frame to the next, and drawing text is slow. So a film draws
// only the parts that have changed, with whatever they overlap.
import type { Box, Svg } from '../scenes/svg.js';
import type { Pixels } from './colours.js';
import type { Rasteriser } from './rasteriser.js';

/** No pixel of a scene is this, since each is opaque. */
export const UNCHANGED = 0;

function inWholePixels({ x, y, width, height }: Box, scene: Svg): Box {
  const left = Math.max(0, Math.floor(x));
  const top = Math.max(0, Math.floor(y));
  const right = Math.min(scene.width, Math.ceil(x + width));
  const bottom = Math.min(scene.height, Math.ceil(y + height));
  return { x: left, y: top, width: right - left, height: bottom - top };
}

const overlap = (a: Box, b: Box): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** The boxes of the parts of `scene` that `other` lacks. */
function boxesOnlyIn(scene: Svg, other: Svg): Box[] {
  const shared = new Set(other.parts.map(({ markup }) => markup));
  return scene.parts.filter(({ markup }) => !shared.has(markup)).flatMap(({ boxes }) => boxes);
}

export class ChangePainter {
  #last: { readonly scene: Svg; readonly words: Uint32Array } | undefined;

  constructor(private readonly rasteriser: Rasteriser) {}

  /** The pixels that differ from those of the scene before. All others are `UNCHANGED`. */
  changesIn(scene: Svg): Pixels {
    if (!this.#last) {
      const pixels = this.rasteriser.pixelsOf(scene);
      this.#last = { scene, words: pixels.words.slice() };
      return pixels;
    }
    const { scene: earlier, words: shown } = this.#last;
    const stale = [...boxesOnlyIn(scene, earlier), ...boxesOnlyIn(earlier, scene)].map((box) =>
      inWholePixels(box, scene),
    );
    const parts = scene.parts.filter(({ boxes }) =>
      boxes.some((box) => stale.some((other) => overlap(box, other))),
    );
    const { width, height, words: drawn } = this.rasteriser.pixelsOf({ ...scene, parts });
    const words = new Uint32Array(drawn.length).fill(UNCHANGED);
    for (const box of stale) {
      for (let row = box.y; row < box.y + box.height; row++) {
        for (let at = row * width + box.x; at < row * width + box.x + box.width; at++) {
          if (drawn[at] === shown[at]) continue;
          words[at] = drawn[at];
          shown[at] = drawn[at];
        }
      }
    }
    this.#last = { scene, words: shown };
    return { width, height, words };
  }
}
