// A grid's cells, coloured by the period of each, with the legend beside them.
import { plural } from '../../base/printable.js';
import { periodOfCell, type LocalPeriod } from '../../octopus/cycle/local-periods.js';
import type { RhythmMap } from '../../octopus/cycle/pattern.js';
import type { Rules } from '../../octopus/rules.js';
import { describeRules } from '../../octopus/variants.js';
import type { Drawing } from './film.js';
import { SMALLEST_WITH_DIGIT } from '../palette.js';
import { legendOf, pictureOfPeriods } from '../period-map.js';
import { blankPicture, paste, withInset } from '../picture.js';
import { resize, shrinkToFit } from '../scale.js';
import type { Theme } from '../theme.js';
import { drawLegend } from '../scenes/caption.js';
import { drawCell, squareOf } from '../scenes/grid.js';
import { image, part, text, type Part, type Svg } from '../scenes/svg.js';

const COMFORTABLE_SIDE = 1024;
const LARGEST_CELL = 48;
const LONGEST_SIDE = 4096;
const MARGIN = 12;
const LINE = 26;
const TEXT_SIZE = 17;
const ROOM_FOR_CHARACTER = 12;

export function periodsDrawing(
  map: RhythmMap,
  periods: readonly LocalPeriod[],
  rules: Rules,
  theme: Theme,
): Drawing {
  const legend = legendOf(periods);
  const cells = pictureOfPeriods(map, legend);
  const fitting = Math.floor(COMFORTABLE_SIDE / Math.max(map.width, map.height));
  const scale = Math.max(1, Math.min(LARGEST_CELL, fitting));
  const field =
    scale > 1
      ? resize(cells, map.width * scale, map.height * scale)
      : shrinkToFit(cells, LONGEST_SIDE, LONGEST_SIDE);

  const title = ['period of each cell', describeRules(rules)].filter(Boolean).join(', ');
  const names = legend.map(({ name, cells }) => `${name}: ${plural(cells, 'cell')}`);
  const longest = Math.max(...[title, ...names].map(({ length }) => length));
  const side = {
    x: field.width + 2 * MARGIN,
    y: 0,
    width: longest * ROOM_FOR_CHARACTER + 38,
    height: (names.length + 1) * LINE + 2 * MARGIN,
  };
  const middleOf = (line: number): number => MARGIN + 8 + line * LINE;
  const sideText = part(
    side,
    text(side.x, middleOf(0), title, { size: TEXT_SIZE, fill: theme.ink, isBold: true }),
    ...legend.map(({ colour }, at) =>
      drawLegend(
        [{ colours: [colour], name: names[at] }],
        side.x + 1,
        middleOf(at + 1),
        TEXT_SIZE,
        theme,
      ),
    ),
  );
  const sceneWith = (parts: Part[]): Svg => ({
    width: side.x + side.width,
    height: Math.max(field.height + 2 * MARGIN, side.height),
    title: `An octopus grid: ${title}`,
    ground: theme.ground,
    parts: [...parts, sideText],
  });

  const labelledCell = (shade: number, cell: number): Part => {
    const square = squareOf(cell, map.width, scale);
    const moved = { ...square, x: square.x + MARGIN, y: square.y + MARGIN };
    return drawCell(moved, cells.palette[shade], String(periodOfCell(map, cell)));
  };
  if (scale >= SMALLEST_WITH_DIGIT)
    return { svg: () => sceneWith(Array.from(cells.shades, labelledCell)) };

  const box = { x: MARGIN, y: MARGIN, width: field.width, height: field.height };
  return {
    svg: () => sceneWith([part(box, image(field, box))]),
    pixels(rasterise) {
      const svg = sceneWith([]);
      const palette = [...field.palette, theme.ground];
      const picture = blankPicture(svg.width, svg.height, palette, palette.length - 1);
      paste(picture, field, MARGIN, MARGIN);
      return withInset(picture, rasterise(svg, side, 200), side.x, side.y);
    },
  };
}
