// The instructions that made a value. Each link holds those that made its operands.
import type { Polynomial } from '../../base/polynomial.js';
import type { Plan } from '../machine/plan.js';

export interface Link {
  readonly step: number;
  readonly plan: Plan;
  readonly formula: Polynomial | undefined;
  /** How many links the longest way back from here has. */
  readonly depth: number;
  parts: readonly Link[];
}

export const MOST_LINKS = 1000;
/** A counter in a long loop would hold every one of its steps, so only this many deep links keep their parts. */
const DEEP_LINKS_KEPT = 2 ** 16;

export class Chains {
  readonly #deep: Link[] = [];
  #deepCount = 0;

  link(step: number, plan: Plan, formula: Polynomial | undefined, parts: readonly Link[]): Link {
    const depth = 1 + parts.reduce((most, part) => Math.max(most, part.depth), 0);
    const link = { step, plan, formula, depth, parts };
    if (depth <= MOST_LINKS) return link;
    const place = this.#deepCount++ % DEEP_LINKS_KEPT;
    if (place < this.#deep.length) this.#deep[place].parts = [];
    this.#deep[place] = link;
    return link;
  }
}

/** The latest links behind a value, in the order in which they ran. */
export function linksBehind(last: Link | undefined): { links: Link[]; isCut: boolean } {
  const found = new Set(last ? [last] : []);
  for (const { parts } of found) for (const part of parts) found.add(part);
  const links = [...found].sort((a, b) => a.step - b.step).slice(-MOST_LINKS);
  return { links, isCut: Math.max(found.size, last?.depth ?? 0) > MOST_LINKS };
}
