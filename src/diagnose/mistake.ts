export type Part = 1 | 2;

/** How often a mistake is met, by our estimate. It ranks the matches, and only common ones form pairs. */
export const COMMONNESS = { common: 100, seen: 30, rare: 8 } as const;

/**
 * One entry in a catalogue. A `Model` describes a solver, and a mistake is a change to it. People
 * make the same mistake in several ways, so each has its variants, the commonest first.
 */
export interface Mistake<Model> {
  readonly id: string;
  readonly commonness: keyof typeof COMMONNESS;
  /** What goes wrong. */
  readonly explanation: string;
  /** What to look for in the code. */
  readonly hint: string;
  /** The one part that it can affect, if not both. */
  readonly part?: Part;
  readonly variants: readonly Partial<Model>[];
  /** A sentence on where one variant has the mistake. */
  readonly detailOf?: (changes: Partial<Model>) => string | undefined;
}

/** A small input on which a suspect shows. `wrong` is null if such a solver gives nothing. */
export interface Example {
  readonly input: string;
  /** An answer; or for a machine, its outputs with commas between. */
  readonly right: bigint | string;
  readonly wrong: bigint | string | null;
  /** What the mistake's other variants give, if the user's result does not rule them out. */
  readonly otherwise?: readonly (bigint | string)[];
  /** What to give a machine as its inputs. */
  readonly inputs?: readonly bigint[];
}

/** A mistake that would give the user's result. */
export interface Finding {
  readonly id: string;
  readonly explanation: string;
  readonly hint: string;
  /** The other mistake that it takes, or null if this one is enough. */
  readonly together: string | null;
  readonly example: Example | null;
  /** Whether the match could well be chance. */
  readonly weak: boolean;
}
