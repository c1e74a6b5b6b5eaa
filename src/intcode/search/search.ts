import { InputError } from '../../input/errors.js';
import { plural } from '../../input/printable.js';
import type { Value } from '../../input/value.js';
import type { Progress } from '../../work.js';
import { answerOf, PAIRS, Trials, type Pair, type Try } from './attempt.js';
import { binary } from './binary.js';
import { brute } from './brute.js';
import { digits } from './digits.js';
import { findFormula } from './formula.js';
import { format } from './polynomial.js';
import type { SearchResult, StrategyName } from './result.js';
import { giveUp, type Exhausted, type Strategy } from './strategy.js';
import { symbolic } from './symbolic.js';

export const PUZZLE_TARGET = 19_690_720;
export const STRATEGIES = ['brute', 'digits', 'binary', 'symbolic'] as const;

export interface SearchSettings {
  readonly target?: Value | undefined;
  readonly strategy?: StrategyName | 'auto' | undefined;
  readonly all?: boolean | undefined;
  readonly maxSteps?: number | undefined;
}

/** A search's slices of work. Each finished try comes with one, for a page to draw. */
export interface SearchProgress extends Progress {
  readonly tried?: Try;
}

export function notDay2(): InputError {
  return new InputError(
    'this program reads input or writes output, so it is not a day 2 program; use `stepscope intcode run`',
  );
}

export function* searchPairs(
  program: readonly Value[],
  { target = PUZZLE_TARGET, strategy: asked = 'auto', all = false, maxSteps }: SearchSettings = {},
): Generator<SearchProgress, SearchResult, void> {
  const trials = new Trials(program, maxSteps);
  const notes: string[] = [];
  let pairs: Pair[] = [];

  /** Returns undefined at a hit, unless all pairs are wanted. */
  function* follow(strategy: Strategy): Generator<SearchProgress, Exhausted | undefined, void> {
    // Only the strategy that concludes counts, and it starts afresh.
    pairs = [];
    trials.cutOff = 0;
    const plan = strategy(target);
    for (let turn = plan.next(); ;) {
      if (turn.done) return turn.value;
      const tried = yield* trials.attempt(turn.value);
      yield { task: 'searching', done: Math.min(trials.runs, PAIRS), total: PAIRS, tried };
      if (tried.result === target) pairs.push(turn.value);
      if (pairs.length > 0 && !all) return undefined;
      turn = plan.next(tried.result);
    }
  }

  let strategy: StrategyName = asked === 'auto' ? 'symbolic' : asked;
  let formula: string | null = null;
  let end: Exhausted | undefined;
  const symbolicRuns = strategy === 'symbolic' ? 1 : 0;
  if (strategy === 'symbolic') {
    const found = findFormula(program);
    if (typeof found !== 'string') formula = format(found);
    end = typeof found === 'string' ? giveUp(found) : yield* follow(symbolic(found));
  } else if (all && strategy !== 'brute') {
    end = giveUp('it cannot list every pair');
  } else {
    end = yield* follow({ brute, digits, binary }[strategy]);
  }

  if (end && !end.noPair) {
    notes.push(`${strategy} fell back to brute: ${end.reason}`);
    strategy = 'brute';
    yield* follow(brute);
  }
  if (trials.usedIo * 2 > trials.runs && pairs.length === 0) throw notDay2();
  if (trials.cutOff > 0) {
    const doubt =
      pairs.length === 0 ? 'a pair may still exist' : 'other pairs may have been missed';
    notes.push(`${plural(trials.cutOff, 'try', 'tries')} stopped at a limit, so ${doubt}`);
  }

  const common = { strategy, runs: trials.runs + symbolicRuns, formula, pairs, notes };
  if (pairs.length > 0)
    return { outcome: 'found', ...pairs[0], answer: BigInt(answerOf(pairs[0])), ...common };
  const outcome = trials.cutOff > 0 ? 'undecided' : 'none';
  return { outcome, noun: null, verb: null, answer: null, ...common };
}
