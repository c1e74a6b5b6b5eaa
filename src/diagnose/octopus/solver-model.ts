/** How a solver of the octopus puzzle steps its grid. */
export interface Stepping {
  readonly flashesAt: number;
  readonly offsets: readonly (readonly [x: number, y: number])[];
  readonly edges:
    'checked' | 'negative wraps' | 'all wrap' | 'flat' | 'first skipped' | 'last skipped';
  readonly cascade: Cascade;
}

/** The ways in which people write the chain reaction. `cascades.ts` has each. */
export type Cascade =
  | 'right'
  | 'first wave'
  | 'first wave, all reset'
  | 'first wave, all counted'
  | 'one scan'
  | 'one scan, all reset'
  | 'one scan, all counted'
  | 'zeroed in scans'
  | 'zeroed in waves'
  | 'zeroed wave by wave'
  | 'zeroed in a queue'
  | 'zeroed in a stack'
  | 'zeroed in recursion'
  | 'zeroed while charging'
  | 'scan after recursion'
  | 'queued again'
  | 'every pass'
  | 'set for each wave'
  | 'set for each step';

/** How it gets its answers from the steps. */
export interface Counting {
  readonly part1Steps: number;
  readonly stopsAtSync: 'no' | 'after counting' | 'before counting';
  /** The number that it gives to the first step. */
  readonly firstStep: number;
  readonly part2Start: 'input' | 'after part 1' | 'after part 1, counting on';
  readonly cap: { readonly steps: number; readonly prints: number } | undefined;
}

export type SolverModel = Stepping & Counting;

// prettier-ignore
export const AROUND = [[-1, -1], [0, -1], [1, -1], [-1, 0], [1, 0], [-1, 1], [0, 1], [1, 1]] as const;

export const RIGHT: SolverModel = {
  flashesAt: 10,
  offsets: AROUND,
  edges: 'checked',
  cascade: 'right',
  part1Steps: 100,
  stopsAtSync: 'no',
  firstStep: 1,
  part2Start: 'input',
  cap: undefined,
};
