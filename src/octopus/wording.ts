import { grouped, plural } from '../base/printable.js';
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
