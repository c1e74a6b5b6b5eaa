import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Lane } from '../../intcode/day2/race.js';
import { SIDE } from '../../intcode/day2/tries.js';
import { toCss, toRgba, type Picture } from '../../render/picture.js';
import { marksOfHits, marksOfTries, ringsAround, type Mark } from '../../render/plane.js';
import { usePage } from '../page.js';
import { contextFor, useSize } from '../widgets/use-size.js';

function imageOf(picture: Picture): HTMLCanvasElement {
  const image = Object.assign(document.createElement('canvas'), { width: SIDE, height: SIDE });
  image.getContext('2d')?.putImageData(new ImageData(toRgba(picture), SIDE), 0, 0);
  return image;
}

function drawMark(context: CanvasRenderingContext2D, { path, colour, width, opacity }: Mark): void {
  const style = toCss(colour, opacity);
  if (width)
    Object.assign(context, { lineWidth: width, strokeStyle: style }).stroke(new Path2D(path));
  else Object.assign(context, { fillStyle: style }).fill(new Path2D(path));
}

interface Props {
  readonly lane: Lane | undefined;
  readonly cursor?: number | undefined;
}

/** The heat map, with a lane's tries so far and the pairs that hit the target. */
export function PlaneCanvas({ lane, cursor }: Props): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const size = useSize(canvas);
  const { search } = usePage();
  const { picture } = search.heat.value;
  const image = useMemo(() => imageOf(picture), [picture]);
  const isMapped = search.plane.value !== undefined;
  const hits = search.hits.value;
  const made = Math.min(search.clock.value, lane?.tries.length ?? 0);

  useLayoutEffect(() => {
    const context = contextFor(canvas.current, size);
    if (!context) return;
    const side = size.width / SIDE;
    context.imageSmoothingEnabled = false;
    context.lineJoin = 'round';
    if (isMapped) context.drawImage(image, 0, 0, size.width, size.width);
    const marks = [
      ...(lane ? marksOfTries(lane, made, side) : []),
      ...marksOfHits(hits, side),
      ...ringsAround(cursor === undefined ? [] : [cursor], side, side),
    ];
    for (const mark of marks) drawMark(context, mark);
  }, [size, image, lane, made, hits, cursor]);

  return <canvas ref={canvas} class="plane" aria-hidden="true" />;
}
