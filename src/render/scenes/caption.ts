// The band below a picture: its caption, and what its colours mean.
import type { Colour } from '../picture.js';
import type { Theme } from '../theme.js';
import { part, rectangle, sizeToFit, text, widthOfText, type Box, type Part } from './svg.js';

/** One colour, or a range of them. */
export interface Meaning {
  readonly colours: readonly Colour[];
  readonly name: string;
}

const SMALLEST_LEGEND = 6;

/** These are in multiples of the text's size. */
const swatchWidth = ({ colours }: Meaning): number =>
  colours.length > 1 ? Math.min(5, colours.length / 2) : 1;
const widthOfMeaning = (meaning: Meaning): number =>
  swatchWidth(meaning) + 0.4 + widthOfText(meaning.name, 1);
const widthOfLegend = (legend: readonly Meaning[]): number =>
  legend.reduce((sum, meaning) => sum + widthOfMeaning(meaning) + 1, -1);

export function drawLegend(
  legend: readonly Meaning[],
  left: number,
  middle: number,
  size: number,
  theme: Theme,
): string {
  let x = left;
  return legend
    .map((meaning) => {
      const swatch = { x, y: middle - size / 2, width: swatchWidth(meaning) * size, height: size };
      const width = swatch.width / meaning.colours.length;
      const colours = meaning.colours.map((fill, at) =>
        rectangle(
          { ...swatch, x: swatch.x + at * width, width: swatch.width - at * width },
          { fill },
        ),
      );
      const name = text(x + swatch.width + 0.4 * size, middle, meaning.name, {
        size,
        fill: theme.quiet,
      });
      x += (widthOfMeaning(meaning) + 1) * size;
      return colours.join('') + rectangle(swatch, { fill: 'none', stroke: theme.edge }) + name;
    })
    .join('');
}

export interface Caption {
  readonly caption: string;
  /** The longest caption of a film, which leaves room for each. */
  readonly longest?: string | undefined;
  readonly legend?: readonly Meaning[];
}

/** The legend stands beside the caption if it fits there, or else below it, unless that is too small to read. */
export function captionBand(
  band: Box,
  { caption, longest = caption, legend = [] }: Caption,
  theme: Theme,
): Part {
  const margin = Math.min(band.height / 6, band.width / 20);
  const left = band.x + margin;
  const room = band.width - 2 * margin;
  const at = (share: number): number => band.y + share * band.height;
  const drawCaption = (middle: number, most: number): string =>
    text(left, middle, caption, {
      size: sizeToFit(longest, room, most),
      fill: theme.ink,
      isBold: true,
    });

  const size = band.height * 0.46;
  const beside = Math.min(
    size * 0.8,
    (room - widthOfText(`${longest} `, size)) / widthOfLegend(legend),
  );
  const below = Math.min(size * 0.7, room / widthOfLegend(legend));
  if (legend.length > 0 && beside >= Math.max(SMALLEST_LEGEND, size * 0.64)) {
    const start = left + room - beside * widthOfLegend(legend);
    return part(
      band,
      drawCaption(at(0.5), size),
      drawLegend(legend, start, at(0.5), beside, theme),
    );
  }
  if (legend.length > 0 && below >= SMALLEST_LEGEND)
    return part(
      band,
      drawCaption(at(0.27), size * 0.82),
      drawLegend(legend, left, at(0.74), below, theme),
    );
  return part(band, drawCaption(at(0.5), size));
}
