import gifenc from 'gifenc';
import type { Frame } from './frames.js';
import { PALETTE } from './palette.js';
import { fitForFile } from './scale.js';

/** Encodes a looping GIF piece by piece, so that a long one is never held whole. */
export class GifWriter {
  readonly #encoder = gifenc.GIFEncoder({ auto: false });
  #isFirst = true;

  frame({ picture, duration }: Frame): Uint8Array {
    const { width, height, shades } = fitForFile(picture);
    const first = this.#isFirst;
    this.#isFirst = false;
    this.#encoder.reset();
    if (first) this.#encoder.writeHeader();
    this.#encoder.writeFrame(shades, width, height, {
      first,
      delay: duration,
      ...(first && { palette: PALETTE }),
    });
    return this.#encoder.bytes();
  }

  end(): Uint8Array {
    this.#encoder.reset();
    this.#encoder.finish();
    return this.#encoder.bytes();
  }
}
