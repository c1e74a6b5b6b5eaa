import { grouped, plural } from '../base/printable.js';
import type { CellStory } from './cell-story.js';
import { formatFactors, type LocalPeriod } from './cycle/local-periods.js';
import type { Fate } from './outcomes.js';

/** A fate in words, for the terminal and the page alike. */
export function describeFate(fate: Fate): string {
  switch (fate.fate) {
    case 'sync':
      return `syncs at step ${fate.step}`;
    case 'never':
      return (
        `never syncs: from step ${fate.cycleStart} it repeats every ${plural(fate.period, 'step')}, ` +
        `with ${grouped(fate.flashesPerPeriod)} flashes each time`
      );
    case 'undecided':
      return `undecided after ${plural(fate.steps, 'step')}`;
  }
}

/** How the grid's period comes from its cells' own. */
export function describePeriods(periods: readonly LocalPeriod[]): string {
  if (periods.length === 1) return `Every cell repeats after ${plural(periods[0].period, 'step')}.`;
  const factors = formatFactors(periods.flatMap(({ gives }) => gives));
  return `Its cells have ${periods.length} different periods. The grid's is their least common multiple, ${factors}.`;
}

export const describeCell = (cell: number, width: number): string =>
  `Row ${Math.floor(cell / width) + 1}, column ${(cell % width) + 1}`;

const DIRECTIONS = [
  'upper left',
  'above',
  'upper right',
  'left',
  '',
  'right',
  'lower left',
  'below',
  'lower right',
];

/** A cell's story as rows of what happened, and the energy after it. */
export function chaptersOf({ before, feeders, wave, after }: CellStory): [string, number][] {
  let energy = before + 1;
  const rows: [string, number][] = [
    ['Before the step', before],
    ['Every cell gains 1', energy],
  ];
  const lastWave = Math.max(wave, ...feeders.map((feeder) => feeder.wave));
  for (const number of [...new Set([wave, ...feeders.map((feeder) => feeder.wave)])].sort(
    (a, b) => a - b,
  )) {
    const names = feeders
      .filter((feeder) => feeder.wave === number)
      .map(({ right, down }) => DIRECTIONS[(down + 1) * 3 + right + 1]);
    if (number === wave && wave > 0) rows.push([`Wave ${number}: above 9, so it flashes`, energy]);
    energy += names.length;
    if (names.length > 0)
      rows.push([`Wave ${number}: +${names.length} from ${names.join(', ')}`, energy]);
  }
  const ending =
    wave > 0
      ? 'It flashed, so it ends at'
      : lastWave > 0
        ? 'Not above 9, so it ends at'
        : 'No neighbour flashed; it ends at';
  return [...rows, [ending, after]];
}
