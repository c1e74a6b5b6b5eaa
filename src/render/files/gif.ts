import gifenc from 'gifenc/dist/gifenc.js';
import type { Work } from '../../base/work.js';
import type { Film } from '../films/film.js';
import { ChangePainter, UNCHANGED } from './changes.js';
import { inPalette } from './colours.js';
import type { Rasteriser } from './rasteriser.js';

/** The format's code for a frame that stays below the next. */
const KEEP = 1;

/** Encodes a looping GIF frame by frame, so that a long one is never held whole. */
export function* encodeGif(
  { frames, length }: Film,
  rasteriser: Rasteriser,
  append: (bytes: Uint8Array) => void,
): Work<void> {
  const encoder = gifenc.GIFEncoder({ auto: false });
  const painter = new ChangePainter(rasteriser);
  const flush = (): void => {
    append(encoder.bytes());
    encoder.reset();
  };
  encoder.writeHeader();
  let done = 0;
  for (const { drawing, duration } of frames) {
    const first = done === 0;
    const { width, height, shades, palette } =
      drawing.pixels?.(rasteriser.rasterise) ??
      inPalette(painter.changesIn(drawing.svg()), 256, UNCHANGED);
    const transparent = !first && !drawing.pixels;
    encoder.writeFrame(shades, width, height, {
      first,
      delay: duration,
      palette,
      transparent,
      dispose: KEEP,
    });
    flush();
    yield { task: 'drawing', done: ++done, total: length ?? Infinity };
  }
  encoder.finish();
  flush();
}
