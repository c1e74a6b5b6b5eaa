// The plane of nouns and verbs, and a search across it: what the page and the pictures both draw.
import type { Value } from '../base/value.js';
import type { Lane } from '../intcode/day2/race.js';
import { pairOf, PAIRS, SIDE, type Plane } from '../intcode/day2/tries.js';
import type { Colour, Picture } from './picture.js';
import { DARK } from './theme.js';

/** Dark to light, so that the order shows without telling hues apart. */
export const RAMP: readonly Colour[] = [
  [11, 19, 43],
  [22, 56, 103],
  [30, 110, 160],
  [104, 184, 212],
  [222, 243, 240],
];
export const NO_RESULT: Colour = [112, 104, 100];
export const TRY_COLOUR: Colour = [255, 197, 61];
const WHITE: Colour = [255, 255, 255];
const LEVELS = 64;

/** The ring around a pair that hits the target, in pixels. All of it counts as that pair. */
export const HIT_RADIUS = 12;
export const MOST_TARGET_MARKS = 300;
const LONGEST_PATH = 250;

export interface Heat {
  /** Nouns go down, and verbs across. */
  readonly picture: Picture;
  readonly lowest: Value | undefined;
  readonly highest: Value | undefined;
}

function colourOfLevel(level: number): Colour {
  const along = (level / (LEVELS - 1)) * (RAMP.length - 1);
  const stop = Math.min(RAMP.length - 2, Math.floor(along));
  const [red, green, blue] = RAMP[stop].map((from, channel) =>
    Math.round(from + (RAMP[stop + 1][channel] - from) * (along - stop)),
  );
  return [red, green, blue];
}

/** Colour follows rank, since results can be of any size. */
export function heatOf(results: Plane): Heat {
  const sorted = [...new Set(results)]
    .filter((result) => result !== undefined)
    .sort((a, b) => (a < b ? -1 : 1));
  const levelOf = (rank: number): number =>
    Math.round((rank * (LEVELS - 1)) / Math.max(1, sorted.length - 1));
  const levels = new Map<Value | undefined, number>(
    sorted.map((result, rank) => [result, levelOf(rank)]),
  );
  const shades = Uint8Array.from(
    { length: PAIRS },
    (_, pair) => levels.get(results[pair]) ?? LEVELS,
  );
  const palette = [
    ...Array.from({ length: LEVELS }, (_, level) => colourOfLevel(level)),
    NO_RESULT,
  ];
  return {
    picture: { width: SIDE, height: SIDE, shades, palette },
    lowest: sorted.at(0),
    highest: sorted.at(-1),
  };
}

/** An SVG path over the plane. It is stroked if it has a width, and else filled. */
export interface Mark {
  readonly path: string;
  readonly colour: Colour;
  readonly width?: number;
  readonly opacity?: number;
}

/** `side` is the pixels to a pair. */
export function centreOf(pair: number, side: number): [x: number, y: number] {
  const { noun, verb } = pairOf(pair);
  return [(verb + 0.5) * side, (noun + 0.5) * side];
}

export function ringsAround(
  pairs: readonly number[],
  side: number,
  radius: number,
  colour = WHITE,
): Mark[] {
  if (pairs.length === 0) return [];
  const half = (by: number): string => `a${radius} ${radius} 0 0 1 ${by} 0`;
  const path = pairs
    .map((pair) => centreOf(pair, side))
    .map(([x, y]) => `M${x - radius} ${y}${half(2 * radius)}${half(-2 * radius)}`)
    .join('');
  return [
    { path, colour: DARK.ground, width: 4 },
    { path, colour, width: 2 },
  ];
}

/** The pairs as strips, each of neighbours in a row. */
function groundCovered(pairs: readonly number[], side: number): string {
  const tried = new Set(pairs);
  const isFirst = (pair: number): boolean => pair % SIDE === 0 || !tried.has(pair - 1);
  return [...tried]
    .filter(isFirst)
    .map((pair) => {
      let length = 1;
      while (tried.has(pair + length) && !isFirst(pair + length)) length++;
      const { noun, verb } = pairOf(pair);
      return `M${verb * side} ${noun * side}h${length * side}v${side}h${-length * side}Z`;
    })
    .join('');
}

/** A short search is drawn as a path, and a long one as the ground that it has covered. */
export function marksOfTries({ tries }: Lane, made: number, side: number): Mark[] {
  const pairs = tries.slice(0, made).flatMap(({ pair }) => pair ?? []);
  if (pairs.length === 0) return [];
  const latest = ringsAround(pairs.slice(-1), side, 4, TRY_COLOUR);
  if (tries.length > LONGEST_PATH)
    return [{ path: groundCovered(pairs, side), colour: TRY_COLOUR, opacity: 0.55 }, ...latest];
  const centres = pairs.map((pair) => centreOf(pair, side));
  const dot = Math.max(3, side);
  const dots = centres.map(([x, y]) => `M${x - dot / 2} ${y - dot / 2}h${dot}v${dot}h${-dot}Z`);
  return [
    { path: `M${centres.join('L')}`, colour: TRY_COLOUR, width: 1 },
    { path: dots.join(''), colour: TRY_COLOUR },
    ...latest,
  ];
}

export function marksOfHits(hits: readonly number[], side: number): Mark[] {
  const radius = Math.min(HIT_RADIUS, Math.max(4, side * 4));
  return ringsAround(hits.slice(0, MOST_TARGET_MARKS), side, radius);
}
