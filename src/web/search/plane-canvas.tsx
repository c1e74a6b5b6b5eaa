import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { pairOf, SIDE } from '../../intcode/day2/tries.js';
import { usePage } from '../page.js';
import { contextFor, useSize } from '../widgets/use-size.js';
import type { Lane } from '../workers/search-race.js';

type Context = CanvasRenderingContext2D;

/** The ring around a pair that hits the target, in pixels. All of it counts as that pair. */
export const HIT_RADIUS = 12;
const TRY_COLOUR = '#ffc53d';
const LONGEST_PATH = 250;
export const MOST_TARGET_MARKS = 300;

export function centreOf(pair: number, side: number): [x: number, y: number] {
  const { noun, verb } = pairOf(pair);
  return [(verb + 0.5) * side, (noun + 0.5) * side];
}

function ring(context: Context, pair: number, side: number, radius: number, colour: string): void {
  context.beginPath();
  context.arc(...centreOf(pair, side), radius, 0, 2 * Math.PI);
  for (const [lineWidth, strokeStyle] of [
    [4, '#050914'],
    [2, colour],
  ])
    Object.assign(context, { lineWidth, strokeStyle }).stroke();
}

/** A short search is drawn as a path, and a long one as the ground that it has covered. */
function drawTries(context: Context, lane: Lane, made: number, side: number): void {
  const pairs = lane.tries.slice(0, made).flatMap(({ pair }) => pair ?? []);
  const isPath = lane.tries.length <= LONGEST_PATH;
  const dot = isPath ? Math.max(3, side) : side;
  Object.assign(context, {
    fillStyle: TRY_COLOUR,
    strokeStyle: TRY_COLOUR,
    lineWidth: 1,
    globalAlpha: isPath ? 1 : 0.55,
  });
  context.beginPath();
  for (const pair of isPath ? pairs : []) context.lineTo(...centreOf(pair, side));
  context.stroke();
  context.beginPath();
  for (const [x, y] of pairs.map((pair) => centreOf(pair, side)))
    context.rect(x - dot / 2, y - dot / 2, dot, dot);
  context.fill();
  context.globalAlpha = 1;
  if (pairs.length > 0) ring(context, pairs[pairs.length - 1], side, 4, TRY_COLOUR);
}

/** The heat map, with a lane's tries so far and the pairs that hit the target. */
export function PlaneCanvas({
  lane,
  cursor,
}: {
  lane: Lane | undefined;
  cursor?: number | undefined;
}): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const size = useSize(canvas);
  const { search } = usePage();
  const { image } = search.heat.value;
  const hits = search.hits.value;
  const made = Math.min(search.clock.value, lane?.tries.length ?? 0);

  useLayoutEffect(() => {
    const context = contextFor(canvas.current, size);
    if (!context) return;
    const side = size.width / SIDE;
    context.imageSmoothingEnabled = false;
    context.drawImage(image, 0, 0, size.width, size.width);
    if (lane) drawTries(context, lane, made, side);
    for (const pair of hits.slice(0, MOST_TARGET_MARKS))
      ring(context, pair, side, Math.min(HIT_RADIUS, Math.max(4, side * 4)), '#fff');
    if (cursor !== undefined) ring(context, cursor, side, side, '#fff');
  }, [size, image, lane, made, hits, cursor]);

  return <canvas ref={canvas} class="plane" aria-hidden="true" />;
}
