import type { Grid, Size } from './grid.js';

export const PART_1_STEPS = 100;

/** Whether a grid ever has a step in which every cell flashes. */
export type Fate =
  | {
      readonly fate: 'sync';
      /** The first such step, counted from 1. */
      readonly step: bigint;
    }
  | {
      readonly fate: 'never';
      /** The fewest steps after which the grid is inside its cycle. */
      readonly cycleStart: bigint;
      readonly period: bigint;
      readonly flashesPerPeriod: bigint;
    }
  | {
      readonly fate: 'undecided';
      /** How many steps were simulated without a sync or a proof. */
      readonly steps: bigint;
    };

/** The flashes in some steps and the grid after them, or how far `maxSteps` let the run come. */
export type RunResult =
  | {
      readonly outcome: 'done';
      readonly steps: bigint;
      readonly flashes: bigint;
      readonly grid: Grid;
    }
  | { readonly outcome: 'limit'; readonly steps: bigint };

export interface Decision {
  /** Undefined if the fate was known before step 100. */
  readonly part1: bigint | undefined;
  readonly fate: Fate;
}

/** From a sync on, all cells count up together and flash every tenth step. */
export function afterSync(
  { width, height }: Size,
  steps: bigint,
  sync: number,
  flashes: bigint,
): RunResult {
  const left = steps - BigInt(sync);
  const energy = new Uint8Array(width * height).fill(Number(left % 10n));
  const all = flashes + (left / 10n) * BigInt(energy.length);
  return { outcome: 'done', steps, flashes: all, grid: { width, height, energy } };
}
