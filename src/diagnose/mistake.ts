export type Part = 1 | 2;

/**
 * One entry in a catalogue. `SolverModel` describes a solver, and a mistake is a change to it. People
 * make the same mistake in several ways, so each has its variants, the commonest first.
 */
export interface Mistake<SolverModel> {
  readonly id: string;
  /** What goes wrong. */
  readonly explanation: string;
  /** What to look for in the code. */
  readonly hint: string;
  /** The one part that it can affect, if not both. */
  readonly part?: Part;
  readonly variants: readonly Partial<SolverModel>[];
  /** Keeps a mistake with many variants out of pairs, where it would match by chance. */
  readonly alone?: true;
}

/** One or two mistakes, each in one of its variants. */
export interface Suspect<SolverModel> {
  readonly mistakes: readonly Mistake<SolverModel>[];
  readonly changes: Partial<SolverModel>;
}

/** Each added variant makes a chance match more likely, and pairs multiply them. */
const VARIANTS_IN_PAIRS = 2;

/** Every variant of every mistake, and then the pairs that do not change the same choice. */
export function suspects<SolverModel>(
  catalogue: readonly Mistake<SolverModel>[],
  part?: Part,
): Suspect<SolverModel>[] {
  const mistakes = catalogue.filter((mistake) => (mistake.part ?? part) === part);
  const each = (mistake: Mistake<SolverModel>, most = Infinity): Suspect<SolverModel>[] =>
    mistake.variants.slice(0, most).map((changes) => ({ mistakes: [mistake], changes }));

  const pairable = mistakes.filter(({ alone }) => !alone);
  const pairs = pairable.flatMap((first, index) =>
    pairable.slice(index + 1).flatMap((second) =>
      each(first, VARIANTS_IN_PAIRS).flatMap((a) =>
        each(second, VARIANTS_IN_PAIRS)
          .filter((b) => !Object.keys(b.changes).some((choice) => choice in a.changes))
          .map((b) => ({ mistakes: [first, second], changes: { ...a.changes, ...b.changes } })),
      ),
    ),
  );
  return [...mistakes.flatMap((mistake) => each(mistake)), ...pairs];
}

/** True if `suspect` adds nothing to those that already fit. */
export function isCovered<SolverModel>(
  suspect: Suspect<SolverModel>,
  fitting: readonly Suspect<SolverModel>[],
): boolean {
  return fitting.some(({ mistakes }) =>
    mistakes.every((mistake) => suspect.mistakes.includes(mistake)),
  );
}

/** A small input on which a suspect shows. `wrong` is null if such a solver finds no answer. */
export interface Example {
  readonly input: string;
  readonly right: bigint;
  readonly wrong: bigint | null;
}

/** A mistake that would give the user's result. */
export interface Finding {
  readonly id: string;
  readonly explanation: string;
  readonly hint: string;
  /** The other mistake that it takes, or null if this one is enough. */
  readonly together: string | null;
  readonly example: Example | null;
}

export function findingsOf<SolverModel>(
  { mistakes }: Suspect<SolverModel>,
  example: Example | null,
): Finding[] {
  return mistakes.map(({ id, explanation, hint }) => {
    const together = mistakes.find((other) => other.id !== id)?.id ?? null;
    return { id, explanation, hint, together, example };
  });
}
