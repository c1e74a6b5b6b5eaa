// From full colour to a palette. Scenes are flat colours with smooth edges, so the commonest colours are
// kept exactly, and only some on the edges move to their nearest.
import type { Colour, Picture } from '../picture.js';

/** One word for each pixel, with the bytes red, green, blue and alpha. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly words: Uint32Array;
}

function colourOf(word: number): Colour {
  const [red, green, blue] = new Uint8Array(Uint32Array.of(word).buffer);
  return [red, green, blue];
}

function nearestIn(palette: readonly Colour[], [red, green, blue]: Colour): number {
  let nearest = 0;
  let least = Infinity;
  for (let shade = 0; shade < palette.length; shade++) {
    const other = palette[shade];
    const distance = (other[0] - red) ** 2 + (other[1] - green) ** 2 + (other[2] - blue) ** 2;
    if (distance >= least) continue;
    nearest = shade;
    least = distance;
  }
  return nearest;
}

/** Calls `visit` for each stretch of one colour, since most pixels are like the one before. */
function forEachStretch(
  words: Uint32Array,
  visit: (word: number, from: number, to: number) => void,
): void {
  let from = 0;
  for (let to = 1; to <= words.length; to++) {
    if (to < words.length && words[to] === words[from]) continue;
    visit(words[from], from, to);
    from = to;
  }
}

/** Colours that agree in the top three bits of each byte look alike. */
const FAMILY_BITS = 0xe0e0e0e0;

/** The commonest of each family comes first, so that a small patch keeps its hue beside a gradient. */
function inOrderOfNeed(counts: ReadonlyMap<number, number>): number[] {
  const commonest = [...counts].sort((a, b) => b[1] - a[1]).map(([word]) => word);
  const leaders = new Map<number, number>();
  for (const word of commonest)
    if (!leaders.has(word & FAMILY_BITS)) leaders.set(word & FAMILY_BITS, word);
  return [...new Set([...leaders.values(), ...commonest])];
}

/** `first` is a word that is to be shade 0, and that no other colour may move to. */
export function inPalette(
  { width, height, words }: Pixels,
  mostColours: number,
  first?: number,
): Picture {
  const counts = new Map<number, number>();
  forEachStretch(words, (word, from, to) => counts.set(word, (counts.get(word) ?? 0) + to - from));
  const reserved = first === undefined ? [] : [first];
  if (first !== undefined) counts.delete(first);
  const kept = inOrderOfNeed(counts).slice(0, mostColours - reserved.length);
  const choices = kept.map(colourOf);
  const shadeOf = new Map([...reserved, ...kept].map((word, shade) => [word, shade]));
  for (const word of counts.keys())
    if (!shadeOf.has(word)) shadeOf.set(word, reserved.length + nearestIn(choices, colourOf(word)));

  const shades = new Uint8Array(words.length);
  forEachStretch(words, (word, from, to) => shades.fill(shadeOf.get(word) ?? 0, from, to));
  return { width, height, shades, palette: [...reserved.map(colourOf), ...choices] };
}
