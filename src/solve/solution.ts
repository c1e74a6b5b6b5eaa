import type { SearchResult } from '../intcode/day2/result.js';
import type { Fate } from '../octopus/outcomes.js';

/** Part 2 has an answer, is proved to have none, or was given up on at a limit. */
export type Outcome = 'found' | 'none' | 'undecided';

/** Both answers for an octopus grid. */
export interface OctopusSolution {
  readonly puzzle: 'octopus';
  /** The flashes in steps 1 to 100. */
  readonly part1: bigint;
  /** The first step in which every cell flashes. */
  readonly part2: bigint | null;
  readonly part2Outcome: Outcome;
  readonly fate: Fate;
  /** What a person should be told, such as that a title line was skipped. */
  readonly notes: readonly string[];
}

/** Both answers for an Intcode program. */
export interface IntcodeSolution {
  readonly puzzle: 'intcode';
  /** Cell 0 after a run with noun 12 and verb 2. */
  readonly part1: bigint | null;
  /** How that run ended. Unless it halted, `part1` is null and a note says more. */
  readonly part1Status: 'halted' | 'fault' | 'limit';
  /** 100 × noun + verb, for the pair that leaves 19690720 in cell 0. */
  readonly part2: bigint | null;
  readonly part2Outcome: Outcome;
  readonly search: SearchResult;
  /** What a person should be told, such as that a title line was skipped. */
  readonly notes: readonly string[];
}

/** Both answers for either puzzle. */
export type Solution = OctopusSolution | IntcodeSolution;
