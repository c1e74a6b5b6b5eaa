import type { Mistake } from '../mistake.js';

/** How a solver of day 2 runs its program and gets its answers. */
export interface SolverModel {
  readonly patches: boolean;
  readonly nounCell: number;
  readonly verbCell: number;
  readonly resultCell: number;
  readonly looksUp: boolean;
  readonly writesThrough: boolean;
  readonly addOpcode: number;
  readonly memory: 'fresh' | 'kept' | 'from part 1';
  readonly skipsUnknownOpcodes: boolean;
  /** What it prints when no pair hits the target. */
  readonly afterLastTry: number | null;
  readonly formula: (noun: number, verb: number) => number;
}

export const RIGHT: SolverModel = {
  patches: true,
  nounCell: 1,
  verbCell: 2,
  resultCell: 0,
  looksUp: true,
  writesThrough: true,
  addOpcode: 1,
  memory: 'fresh',
  skipsUnknownOpcodes: false,
  afterLastTry: null,
  formula: (noun, verb) => 100 * noun + verb,
};

const FORMULAS: readonly SolverModel['formula'][] = [
  (noun, verb) => noun * verb,
  (noun, verb) => 100 * (noun + verb),
  (noun, verb) => noun + verb,
  (noun, verb) => 100 * noun * verb,
  (noun, verb) => 100 + noun + verb,
  (noun, verb) => 10 * noun + verb,
  (noun, verb) => 1000 * noun + verb,
];

export const INTCODE_MISTAKES: readonly Mistake<SolverModel>[] = [
  {
    id: 'unpatched',
    explanation: 'The program runs as it was given: 12 and 2 are never put in cells 1 and 2.',
    hint: 'Set both cells before the run, in the copy of memory that you then run.',
    part: 1,
    variants: [{ patches: false }],
  },
  {
    id: 'noun-verb-swapped',
    explanation: 'The noun and the verb have changed places.',
    hint: 'The noun goes in cell 1 and is multiplied by 100. The verb goes in cell 2.',
    variants: [{ nounCell: 2, verbCell: 1 }],
  },
  {
    id: 'wrong-cells-patched',
    explanation: 'The noun and the verb go into cells that are off by one.',
    hint: 'Cells count from 0, so cells 1 and 2 are the second and the third.',
    variants: [
      { nounCell: 2, verbCell: 3 },
      { nounCell: 0, verbCell: 1 },
    ],
    alone: true,
  },
  {
    id: 'wrong-cell',
    explanation: 'The result is read from cell 1. It is in cell 0.',
    hint: 'Cells count from 0, so the result is the very first value.',
    variants: [{ resultCell: 1 }],
  },
  {
    id: 'operands-as-values',
    explanation: 'The two parameters are added or multiplied as they stand. They are addresses.',
    hint: 'Each operand takes two look-ups: memory[memory[i + 1]], not memory[i + 1].',
    variants: [{ looksUp: false }],
  },
  {
    id: 'writes-in-place',
    explanation:
      "The result overwrites the instruction's third parameter, not the cell that it names.",
    hint: 'Write to memory[memory[i + 3]], not to memory[i + 3].',
    variants: [{ writesThrough: false }],
    alone: true,
  },
  {
    id: 'opcodes-swapped',
    explanation: 'Opcode 1 multiplies and opcode 2 adds. It is the other way round.',
    hint: 'Look at the two branches that do the arithmetic.',
    variants: [{ addOpcode: 2 }],
    alone: true,
  },
  {
    id: 'memory-not-reset',
    explanation: 'A try starts from the memory that an earlier run left behind.',
    hint: 'Copy the original program for every try. Assigning a list does not copy it.',
    part: 2,
    variants: [
      { memory: 'kept' },
      { memory: 'kept', skipsUnknownOpcodes: true },
      { memory: 'from part 1' },
      // Mostly nothing is found, and the loops' last values or a "not found" come out.
      ...[9999, 10_100, -1].map((afterLastTry) => ({ memory: 'kept' as const, afterLastTry })),
    ],
  },
  {
    id: 'answer-formula',
    explanation: 'The noun and the verb are combined wrongly. The answer is 100 × noun + verb.',
    hint: 'Check the last line of part 2, and its brackets.',
    part: 2,
    variants: FORMULAS.map((formula) => ({ formula })),
  },
];
