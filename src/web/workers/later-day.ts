import type { Work } from '../../base/work.js';
import { NotDay2Error } from '../../intcode/day2/not-day2.js';

export const LATER_DAY = 'not day 2';
export type LaterDay = typeof LATER_DAY;

/** An error loses its class when it is posted, so this one becomes a result. */
export function* unlessLaterDay<Result>(work: Work<Result>): Work<Result | LaterDay> {
  try {
    return yield* work;
  } catch (error) {
    if (error instanceof NotDay2Error) return LATER_DAY;
    throw error;
  }
}
