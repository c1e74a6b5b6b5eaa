// An explanation as the library gives it, and as `--json` prints it.
import type { Explanation } from './explainer.js';

/** An instruction that went into a value. */
export interface ExplainedStep {
  /** Counted from 1. */
  readonly step: bigint;
  /** The address of the instruction. */
  readonly address: number;
  /** The cell that it wrote. */
  readonly cell: number;
  /** What it worked out, such as `12 * 4`, or `input`. */
  readonly work: string;
  readonly value: bigint;
  /** Null if its value depends on no unknown, or is past the limits. */
  readonly formula: string | null;
  /** The steps that made its operands. */
  readonly from: bigint[];
}

/** Where a value came from. */
export interface ExplainResult {
  readonly value: bigint;
  /** Such as `384000*noun + verb + 106699`. It is null past the limits, and then a note says so. */
  readonly formula: string | null;
  /** The formula is right for any unknowns that meet all of these. The deciding ones come first. */
  readonly conditions: string[];
  /** The value in this run of each unknown that the formula or a condition has. */
  readonly unknowns: Record<string, bigint>;
  /** The instructions that made the value, in the order in which they ran, without mere moves. */
  readonly steps: ExplainedStep[];
  readonly notes: string[];
}

export function published({
  value,
  formula,
  conditions,
  unknowns,
  steps,
  notes,
}: Explanation): ExplainResult {
  return {
    value: BigInt(value),
    formula: formula ?? null,
    conditions: conditions.map(({ text }) => text),
    unknowns: Object.fromEntries(unknowns.map((each) => [each.name, BigInt(each.value)])),
    steps: steps.map((each) => ({
      ...each,
      step: BigInt(each.step),
      value: BigInt(each.value),
      formula: each.formula ?? null,
      from: each.from.map(BigInt),
    })),
    notes: [...notes],
  };
}
