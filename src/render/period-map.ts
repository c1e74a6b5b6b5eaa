// A grid's cells, coloured by the period of each, with a legend.
import { grouped } from '../base/printable.js';
import { periodOfCell, type LocalPeriod } from '../octopus/cycle/local-periods.js';
import type { RhythmMap } from '../octopus/cycle/pattern.js';
import type { Colour, Picture } from './picture.js';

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
  return { width: map.width, height: map.height, shades, palette: COLOURS };
}
