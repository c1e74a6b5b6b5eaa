// What is said beside a search's plane, on the page and in pictures.
import type { Value } from '../base/value.js';
import type { Lane } from '../intcode/day2/race.js';
import { pairOf } from '../intcode/day2/tries.js';

export const METHODS = {
  brute: 'Tries every pair in order.',
  digits: 'The verb moves the last two digits, and the noun the rest.',
  binary: 'Halves the 10,000 pairs each time.',
  symbolic: 'Runs once with unknowns, and solves the formula.',
};

/** A race shows each try of the lanes that are no longer than this, and then hurries. */
const LONGEST_SHORT_LANE = 200;
const FEWEST_UNHURRIED = 20;

export function unhurriedRuns(lanes: readonly Lane[]): number {
  const short = lanes
    .map(({ tries }) => tries.length)
    .filter((length) => length <= LONGEST_SHORT_LANE);
  return Math.max(FEWEST_UNHURRIED, ...short);
}

export const hasFound = ({ tries, result }: Lane, made: number): boolean =>
  made === tries.length && result.outcome === 'found';

/** The latest try. A search for all pairs goes on past its first hit, and ends on that. */
export function shownTry(lane: Lane, made: number): Lane['tries'][number] | undefined {
  if (!hasFound(lane, made)) return lane.tries[made - 1];
  return lane.tries.findLast(({ pair }) => pair === Number(lane.result.answer));
}

/** Where a lane stands after `made` runs. */
export function describeTry(lane: Lane, made: number): string {
  const { tries, result } = lane;
  if (made === tries.length && result.outcome !== 'found')
    return result.outcome === 'none' ? 'no pair exists' : 'undecided';
  const pair = shownTry(lane, made)?.pair;
  if (pair === undefined) return made === 0 ? 'ready' : 'noun and verb unknown';
  const { noun, verb } = pairOf(pair);
  return `noun ${noun}, verb ${verb}`;
}

/** How the strategy works, or at its end, why it did not. */
export function describeMethod({ strategy, tries, result }: Lane, made: number): string {
  const notes = made === tries.length ? result.notes : [];
  return notes.length > 0 ? `${notes.join('; ')}.` : METHODS[strategy];
}

/** The digits of a result and of the target, lined up. Of longer ones than `most`, they are the last. */
export function linedUp(
  result: Value | undefined,
  target: Value,
  most: number,
): [string[], string[]] {
  const texts = [String(result ?? ''), String(target)].map((text) =>
    text.length > most ? `…${text.slice(1 - most)}` : text,
  );
  const length = Math.max(texts[0].length, texts[1].length);
  return [[...texts[0].padStart(length)], [...texts[1].padStart(length)]];
}
