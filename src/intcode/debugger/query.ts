// Questions about a machine, such as `[x] == 17`, as plain data. `read-query.ts` makes them from text.
import { VALUE_TOO_LARGE } from '../../base/limits.js';
import { shorten } from '../../base/printable.js';
import { isWithinLimit, type Value } from '../../base/value.js';
import { InputError } from '../../input/errors.js';
import { add, multiply } from '../machine/arithmetic.js';
import type { Memory } from '../machine/memory.js';

const truth = (isTrue: boolean): Value => (isTrue ? 1 : 0);

/** The longer symbols come first, which is the order to read them in. */
export const COMPARISONS = {
  '==': (a: Value, b: Value) => a === b,
  '!=': (a: Value, b: Value) => a !== b,
  '<=': (a: Value, b: Value) => a <= b,
  '>=': (a: Value, b: Value) => a >= b,
  '<': (a: Value, b: Value) => a < b,
  '>': (a: Value, b: Value) => a > b,
};

export type Comparison = keyof typeof COMPARISONS;

export type Query =
  | { readonly kind: 'number'; readonly value: Value }
  | { readonly kind: 'base' }
  | { readonly kind: 'cell'; readonly address: Query }
  | { readonly kind: 'sum' | 'product' | 'all' | 'any'; readonly parts: readonly Query[] }
  | {
      readonly kind: 'comparison';
      readonly symbol: Comparison;
      readonly left: Query;
      readonly right: Query;
    };

/** A machine, or one as a caller sees it. */
export interface Viewpoint {
  readonly memory: Memory;
  readonly base: Value;
}

function withinLimit(value: Value): Value {
  if (isWithinLimit(value)) return value;
  throw new InputError(VALUE_TOO_LARGE);
}

export function addressOf(query: Query, viewpoint: Viewpoint): number {
  const address = valueOf(query, viewpoint);
  if (typeof address === 'number' && address >= 0) return address;
  throw new InputError(`there is no cell at address ${shorten(String(address))}`);
}

/** A comparison gives 1 or 0. Throws an `InputError` for a cell that cannot be. */
export function valueOf(query: Query, viewpoint: Viewpoint): Value {
  const value = (part: Query): Value => valueOf(part, viewpoint);
  switch (query.kind) {
    case 'number':
      return query.value;
    case 'base':
      return viewpoint.base;
    case 'cell':
      return viewpoint.memory.read(addressOf(query.address, viewpoint));
    case 'sum':
      return query.parts.map(value).reduce((a, b) => withinLimit(add(a, b)));
    case 'product':
      return query.parts.map(value).reduce((a, b) => withinLimit(multiply(a, b)));
    case 'all':
      return truth(query.parts.every((part) => value(part) !== 0));
    case 'any':
      return truth(query.parts.some((part) => value(part) !== 0));
    case 'comparison':
      return truth(COMPARISONS[query.symbol](value(query.left), value(query.right)));
  }
}

/** Whether it has the same value on every machine. */
export function isFixed(query: Query): boolean {
  if (query.kind === 'comparison') return isFixed(query.left) && isFixed(query.right);
  return 'parts' in query ? query.parts.every(isFixed) : query.kind === 'number';
}
