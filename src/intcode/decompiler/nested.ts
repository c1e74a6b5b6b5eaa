// A routine as nested statements, ready to be written out.
import type { Exit, Statement } from './blocks.js';
import type { Expression } from './expressions.js';

/** Something that `break` or `continue` can name. It gets a label only if one needs that. */
export interface Scope {
  readonly kind: 'block' | 'loop' | 'switch';
  readonly id: number;
  hasLabel: boolean;
  isContinued: boolean;
}

export interface Case {
  readonly value: number;
  readonly body: Nested[];
}

export type Nested =
  | { readonly kind: 'step'; readonly step: Statement | Exit }
  | {
      readonly kind: 'if';
      readonly test: Expression;
      readonly body: Nested[];
      readonly otherwise: Nested[];
      readonly addresses: readonly number[];
    }
  | { readonly kind: 'loop' | 'block'; readonly scope: Scope; readonly body: Nested[] }
  | {
      readonly kind: 'switch';
      readonly scope: Scope;
      readonly value: Expression;
      readonly cases: Case[];
      readonly addresses: readonly number[];
    }
  | { readonly kind: 'break' | 'continue'; readonly scope: Scope; readonly isNamed: boolean };

export const newScope = (kind: Scope['kind'], id: number): Scope => ({
  kind,
  id,
  hasLabel: false,
  isContinued: false,
});

/** Whether the code after it can be reached from its end. Where that is not plain, it says yes. */
export function runsOn(code: readonly Nested[]): boolean {
  const last = code.at(-1);
  if (last?.kind === 'step') return !('next' in last.step);
  if (last?.kind === 'if') return runsOn(last.body) || runsOn(last.otherwise);
  return last?.kind !== 'break' && last?.kind !== 'continue';
}
