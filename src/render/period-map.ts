// A grid's cells, coloured by the period of each, with a legend.
import { grouped, plural } from '../base/printable.js';
import { periodOfCell, type LocalPeriod } from '../octopus/cycle/local-periods.js';
import type { RhythmMap } from '../octopus/cycle/pattern.js';
import type { Rules } from '../octopus/rules.js';
import { describeRules } from '../octopus/variants.js';
import { drawText, GLYPH_HEIGHT, widthOfText } from './font.js';
import { GROUND as GROUND_COLOUR } from './palette.js';
import { blankPicture, fillRectangle, paste, type Colour, type Picture } from './picture.js';
import { resize, shrinkToFit } from './scale.js';

/** One colour: a period, or a range of the rarer ones. */
export interface LegendEntry {
  readonly name: string;
  readonly cells: number;
  readonly colour: Colour;
  readonly periods: readonly number[];
}

/** The commonest period is the background. The rest differ in lightness too, for any colour blindness. */
// prettier-ignore
const COLOURS: readonly Colour[] = [
  [22, 40, 76], [46, 110, 170], [110, 190, 228], [30, 150, 120], [150, 110, 200],
  [200, 84, 60], [244, 160, 60], [240, 160, 200], [250, 236, 110], [255, 255, 255],
];
const RANGES = 4;
const GROUND = COLOURS.length;
const INK = COLOURS.length - 1;
const PALETTE: readonly Colour[] = [...COLOURS, GROUND_COLOUR];

/** `periods` has the commonest first. */
export function legendOf(periods: readonly LocalPeriod[]): LegendEntry[] {
  const ascending = (some: readonly LocalPeriod[]): LocalPeriod[] =>
    some.toSorted((a, b) => a.period - b.period);
  const alone = periods.length <= COLOURS.length ? periods.length : COLOURS.length - RANGES;
  const groups = [periods[0], ...ascending(periods.slice(1, alone))].map((period) => [period]);
  const rest = ascending(periods.slice(alone));
  for (let range = 0; range < RANGES && rest.length > 0; range++)
    groups.push(
      rest.slice(
        Math.floor((range * rest.length) / RANGES),
        Math.floor(((range + 1) * rest.length) / RANGES),
      ),
    );
  return groups.map((group, index) => ({
    name:
      group.length === 1
        ? grouped(group[0].period)
        : `others, ${grouped(group[0].period)} to ${grouped(group[group.length - 1].period)}`,
    cells: group.reduce((sum, { cells }) => sum + cells, 0),
    colour: COLOURS[index],
    periods: group.map(({ period }) => period),
  }));
}

/** A shade for each cell. */
export function pictureOfPeriods(map: RhythmMap, legend: readonly LegendEntry[]): Picture {
  const shadeOf = new Map(
    legend.flatMap(({ periods }, shade) => periods.map((period) => [period, shade])),
  );
  const shades = Uint8Array.from(
    map.rhythmOfCell,
    (_, cell) => shadeOf.get(periodOfCell(map, cell)) ?? 0,
  );
  return { width: map.width, height: map.height, shades, palette: PALETTE };
}

const inkShadeOn = (shade: number): number => (shade <= 1 ? INK : GROUND);
export const inkOnPeriod = (shade: number): Colour => PALETTE[inkShadeOn(shade)];

const COMFORTABLE_SIDE = 1024;
const LARGEST_CELL = 48;
const LONGEST_SIDE = 4096;
const MARGIN = 12;
const LINE = 26;
const SWATCH = 16;
const DOT = 2;
const SMALLEST_WITH_GAP = 10;

export function drawPeriodMap(
  map: RhythmMap,
  periods: readonly LocalPeriod[],
  rules: Rules,
): Picture {
  const legend = legendOf(periods);
  const cells = pictureOfPeriods(map, legend);
  const scale = Math.max(
    1,
    Math.min(LARGEST_CELL, Math.floor(COMFORTABLE_SIDE / Math.max(map.width, map.height))),
  );
  const field =
    scale > 1
      ? resize(cells, map.width * scale, map.height * scale)
      : shrinkToFit(cells, LONGEST_SIDE, LONGEST_SIDE);
  for (let cell = 0; scale >= SMALLEST_WITH_GAP && cell < cells.shades.length; cell++) {
    const x = (cell % map.width) * scale;
    const y = Math.floor(cell / map.width) * scale;
    fillRectangle(field, x + scale - 1, y, 1, scale, GROUND);
    fillRectangle(field, x, y + scale - 1, scale, 1, GROUND);
    const text = String(periodOfCell(map, cell));
    const dot = Math.min(Math.floor(scale / 20) || 1, Math.floor((scale - 4) / widthOfText(text)));
    const [left, top] = [widthOfText(text), GLYPH_HEIGHT].map((dots) => (scale - dots * dot) >> 1);
    drawText(field, text, x + left, y + top, dot, inkShadeOn(cells.shades[cell]));
  }

  const lines = legend.map((entry) => `${entry.name}: ${plural(entry.cells, 'cell')}`);
  const title = ['period of each cell', describeRules(rules)].filter(Boolean).join(', ');
  const left = field.width + 2 * MARGIN;
  const width = left + SWATCH + Math.max(...[title, ...lines].map(widthOfText)) * DOT + 2 * MARGIN;
  const picture = blankPicture(
    width,
    Math.max(field.height, (lines.length + 1) * LINE) + 2 * MARGIN,
    PALETTE,
    GROUND,
  );
  paste(picture, field, MARGIN, MARGIN);
  drawText(picture, title, left, MARGIN, DOT, INK);
  lines.forEach((line, shade) => {
    const top = MARGIN + (shade + 1) * LINE;
    fillRectangle(picture, left, top - 1, SWATCH, SWATCH, shade);
    drawText(picture, line, left + SWATCH + MARGIN, top, DOT, INK);
  });
  return picture;
}
