import { grouped, plural } from '../base/printable.js';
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
