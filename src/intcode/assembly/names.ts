// What the names in a source stand for, and what its expressions come to.
import { VALUE_TOO_LARGE } from '../../base/limits.js';
import { quote } from '../../base/printable.js';
import { isWithinLimit, type Value } from '../../base/value.js';
import { ValueTooLargeError } from '../../input/errors.js';
import { add, multiply } from '../machine/arithmetic.js';
import { IMMEDIATE, POSITION, RELATIVE, type Mode } from '../machine/instructions.js';
import { termsOf, type Expression, type Name } from './expression.js';
import { BASE } from './notation.js';
import { SourceError, type Spot } from './source-errors.js';
import type { Operand } from './statements.js';

/** A function. Its stack frame is the return address and then its variables, and ends just below the base. */
export interface Scope {
  readonly name: string;
  readonly argumentCount: number;
  /** The arguments, and then the locals. */
  readonly variables: string[];
}

export const stackFrameSize = ({ variables }: Scope): number => 1 + variables.length;

type Meaning =
  | { readonly kind: 'label'; readonly opens?: Scope; address?: number }
  | {
      readonly kind: 'constant';
      readonly expression: Expression;
      value?: Value | 'being worked out';
    }
  | { readonly kind: 'variable'; readonly index: number };

type Definition = Meaning & { readonly spot: Spot; readonly scope: Scope | undefined };

/** How far constants and parentheses may lead into each other, before the stack would overflow. */
const DEEPEST = 1000;

/** A name in a function is the function's own. From outside it is `function.name`. */
const fullName = (name: string, scope: Scope | undefined): string =>
  scope ? `${scope.name}.${name}` : name;

export class Names {
  /** A last function without an `end` has swallowed the names below it. That is one error, not one for each. */
  unended: Scope | undefined;
  readonly #definitions = new Map<string, Definition>();

  /** Each label's address, in the order of the source. */
  get labels(): Map<string, number> {
    const labels = new Map<string, number>();
    for (const [name, definition] of this.#definitions)
      if (definition.kind === 'label') labels.set(name, definition.address ?? 0);
    return labels;
  }

  /** Each constant's value, once all have been evaluated. */
  get constants(): Map<string, Value> {
    const constants = new Map<string, Value>();
    for (const [name, definition] of this.#definitions) {
      if (definition.kind === 'constant' && definition.value !== 'being worked out')
        constants.set(name, definition.value ?? 0);
    }
    return constants;
  }

  define({ name, spot }: Name, scope: Scope | undefined, meaning: Meaning): void {
    if (name === BASE)
      throw new SourceError(spot, `"${BASE}" is the relative base, not a ${meaning.kind}`);
    const earlier = this.#definitions.get(fullName(name, scope));
    if (earlier) {
      const cause = `the ${earlier.kind} ${quote(name)} is already defined on line ${earlier.spot.line}`;
      throw new SourceError(spot, cause);
    }
    this.#definitions.set(fullName(name, scope), { ...meaning, spot, scope });
  }

  place({ name }: Name, scope: Scope | undefined, address: number): void {
    const definition = this.#definitions.get(fullName(name, scope));
    if (definition?.kind === 'label') definition.address ??= address;
  }

  /** The function that an operand names, if it is just that. */
  functionAt({ value, inBrackets }: Operand, scope: Scope | undefined): Scope | undefined {
    const isName = !inBrackets && typeof value === 'object' && value.kind === 'name';
    const definition = isName ? this.#find(value.name, scope) : undefined;
    return definition?.kind === 'label' ? definition.opens : undefined;
  }

  resolve({ value, inBrackets }: Operand, scope: Scope | undefined): [Mode, Value] {
    if (!inBrackets) return [IMMEDIATE, this.evaluate(value, scope)];
    const distance = this.distanceFromBase(value, scope);
    if (distance === undefined) return [POSITION, this.evaluate(value, scope)];
    return [RELATIVE, this.evaluate(distance, scope)];
  }

  /** Undefined unless the address is relative, which it is if it opens with the base or with a variable. */
  distanceFromBase(address: Expression, scope: Scope | undefined): Expression | undefined {
    if (typeof address !== 'object') return undefined;
    const [first, ...rest] = termsOf(address);
    const offset = this.#offsetFromBase(first, scope);
    if (offset === undefined) return undefined;
    return { kind: 'sum', parts: [offset, ...rest], spot: address.spot };
  }

  evaluate(expression: Expression, scope: Scope | undefined, depth = 0): Value {
    if (typeof expression !== 'object') return expression;
    if (expression.kind === 'name') return this.#valueOf(expression, scope, depth);
    if (expression.kind === 'cell') {
      throw new SourceError(
        expression.spot,
        "a cell's value is not known until the program runs",
        'only an address can add one, as in [table + [i]]',
      );
    }
    const { kind, parts, spot } = expression;
    return parts.reduce(
      (total: Value, part) => {
        const next = (kind === 'sum' ? add : multiply)(
          total,
          this.evaluate(part, scope, depth + 1),
        );
        if (isWithinLimit(next)) return next;
        throw new SourceError(spot, VALUE_TOO_LARGE, '', ValueTooLargeError);
      },
      kind === 'sum' ? 0 : 1,
    );
  }

  #find(name: string, scope: Scope | undefined): Definition | undefined {
    return (
      this.#definitions.get(fullName(name, scope)) ??
      this.#definitions.get(name) ??
      this.#definitions.get(fullName(name, this.unended))
    );
  }

  #offsetFromBase(first: Expression, scope: Scope | undefined): number | undefined {
    if (typeof first !== 'object' || first.kind !== 'name') return undefined;
    if (first.name === BASE) return 0;
    const definition = this.#find(first.name, scope);
    return scope && definition?.kind === 'variable' && definition.scope === scope
      ? 1 + definition.index - stackFrameSize(scope)
      : undefined;
  }

  #valueOf({ name, spot }: Name, scope: Scope | undefined, depth: number): Value {
    if (name === BASE)
      throw new SourceError(spot, `"${BASE}" can only open an address`, 'as in [base+1]');
    const definition = this.#find(name, scope);
    switch (definition?.kind) {
      case undefined:
        throw new SourceError(spot, `the label ${quote(name)} is never defined`);
      case 'variable':
        throw new SourceError(
          spot,
          `${quote(name)} is a cell in its function's frame`,
          'put it in brackets there',
        );
      case 'label':
        if (definition.address !== undefined) return definition.address;
        throw new SourceError(
          spot,
          `zeros cannot depend on ${quote(name)}, which comes after them`,
        );
      case 'constant': {
        if (definition.value === 'being worked out')
          throw new SourceError(definition.spot, `${quote(name)} is defined by itself`);
        if (definition.value !== undefined) return definition.value;
        if (depth > DEEPEST)
          throw new SourceError(spot, 'this depends on too long a chain of later constants');
        let value: Value | undefined;
        definition.value = 'being worked out';
        try {
          value = this.evaluate(definition.expression, definition.scope, depth + 1);
          return value;
        } finally {
          // Its error is reported once, and is no reason for others.
          definition.value = value ?? 0;
        }
      }
    }
  }
}
