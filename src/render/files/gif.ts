import gifenc from 'gifenc';
import type { Picture } from './picture.js';

/** Encodes a looping GIF piece by piece, so that a long one is never held whole. */
export class GifWriter {
  readonly #encoder = gifenc.GIFEncoder({ auto: false });
  #isFirst = true;

  /** All frames have the first one's size and palette. `duration` is in milliseconds. */
  frame({ width, height, shades, palette }: Picture, duration: number): Uint8Array {
    const first = this.#isFirst;
    this.#isFirst = false;
    this.#encoder.reset();
    if (first) this.#encoder.writeHeader();
    this.#encoder.writeFrame(shades, width, height, {
      first,
      delay: duration,
      ...(first && { palette }),
    });
    return this.#encoder.bytes();
  }

  end(): Uint8Array {
    this.#encoder.reset();
    this.#encoder.finish();
    return this.#encoder.bytes();
  }
}
