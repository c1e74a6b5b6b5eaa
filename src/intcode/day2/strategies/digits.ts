// In real programs the verb moves the last two digits of the result, and the noun the rest. So raise
// each while its part differs from the target's. Taken literally that can overshoot for ever: the
// verb may carry into the hundreds, and the noun may move the last digits too. After an overshoot,
// this keeps to the last noun that was not too large, and lets the verb make up the difference.
import { SIDE } from '../tries.js';
import { giveUp, type Strategy } from './strategy.js';

const lastDigits = (value: bigint): bigint => ((value % 100n) + 100n) % 100n;
const leadingDigits = (value: bigint): bigint => value - lastDigits(value);

export const digits: Strategy = function* (goal) {
  const target = BigInt(goal);
  let noun = 0;
  let verb = 0;
  for (;;) {
    const tried = yield { noun, verb };
    if (tried === undefined) return giveUp('a try gave no result to compare');
    const result = BigInt(tried);
    const gap = target - result;
    const raiseVerb = lastDigits(result) !== lastDigits(target);
    // A gap of two digits is the verb's to close, even if it spans a carry.
    const raiseNoun = leadingDigits(result) < leadingDigits(target) && gap >= SIDE;
    if (gap < 0n || (raiseNoun && noun === SIDE - 1) || (!raiseNoun && verb === SIDE - 1)) break;
    if (raiseNoun) noun++;
    if (raiseVerb && verb < SIDE - 1) verb++;
  }

  for (const kept of [noun, noun - 1]) {
    const floor = kept < 0 ? undefined : yield { noun: kept, verb: 0 };
    if (floor === undefined) break;
    const gap = target - BigInt(floor);
    if (gap > 0n && gap < SIDE) yield { noun: kept, verb: Number(gap) };
    if (gap > 0n) break;
  }
  return giveUp('the digits did not settle on the target');
};
