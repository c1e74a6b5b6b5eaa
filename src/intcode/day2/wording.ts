import { plural } from '../../base/printable.js';

/** What a search has to add when limits ended some tries. */
export function describeCutOff(tries: number, hasPair: boolean): string {
  const doubt = hasPair ? 'other pairs may have been missed' : 'a pair may still exist';
  return `${plural(tries, 'try', 'tries')} stopped at a limit, so ${doubt}`;
}
