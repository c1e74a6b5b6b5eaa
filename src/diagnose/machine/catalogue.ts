import type { Mnemonic } from '../../intcode/machine/instructions.js';
import type { Mistake } from '../mistake.js';
import type { MachineModel } from './model.js';

const fixedModes = (mode: 0 | 1, ...mnemonics: Mnemonic[]): Partial<MachineModel>[] =>
  mnemonics.map((mnemonic) => ({ fixedMode: { mnemonic, mode } }));

export const MACHINE_MISTAKES: readonly Mistake<MachineModel>[] = [
  {
    id: 'relative-input',
    commonness: 'common',
    explanation:
      'Opcode 3 ignores relative mode, so 203 stores its input at the parameter, without the base.',
    hint: 'Work out the address for an input just as for any other write.',
    variants: [{ inputWrites: 'base ignored' }],
  },
  {
    id: 'relative-write',
    commonness: 'common',
    explanation: 'A write ignores relative mode, and goes to the parameter, without the base.',
    hint: 'The third parameter has a mode too, in the fifth digit from the right: 21101 writes at base + c.',
    variants: [
      { resultWrites: 'base ignored', inputWrites: 'base ignored' },
      { resultWrites: 'base ignored' },
    ],
  },
  {
    id: 'write-looked-up-twice',
    commonness: 'common',
    explanation: 'A write goes to the address that its cell holds, and not to that cell.',
    hint: 'Reading gives memory[address], but writing needs the address itself. Give them separate functions.',
    variants: [
      { inputWrites: 'relative looked up twice' },
      { resultWrites: 'relative looked up twice', inputWrites: 'relative looked up twice' },
      { inputWrites: 'looked up twice' },
      { resultWrites: 'looked up twice', inputWrites: 'looked up twice' },
      { resultWrites: 'looked up twice' },
      { resultWrites: 'relative looked up twice' },
    ],
  },
  {
    id: 'base-set',
    commonness: 'common',
    explanation: 'Opcode 9 sets the base. It should add to it.',
    hint: 'Write base += value.',
    variants: [{ base: 'set' }],
  },
  {
    id: 'modes-ignored',
    commonness: 'common',
    explanation: "One opcode ignores its parameters' modes.",
    hint: 'Opcodes 4 and 9, and both parameters of a jump, have modes like the rest.',
    variants: [
      ...fixedModes(1, 'arb'),
      ...fixedModes(0, 'out', 'arb'),
      { jumpTarget: 'always immediate' },
      { jumpTarget: 'always looked up' },
      ...fixedModes(1, 'out'),
      ...fixedModes(0, 'jnz', 'jz', 'lt', 'eq', 'add', 'mul'),
    ],
  },
  {
    id: 'modes-reversed',
    commonness: 'seen',
    explanation: 'The mode digits are read from the left. The first parameter has the rightmost.',
    hint: 'The hundreds digit is for the first parameter, and the thousands digit for the second.',
    variants: [{ modeOrder: 'reversed' }, { modeOrder: 'reversed as written' }],
  },
  {
    id: 'moves-on-after-jump',
    commonness: 'seen',
    explanation: 'The pointer moves on after a jump has set it.',
    hint: 'Advance the pointer only if the jump is not taken.',
    variants: [{ afterJump: 3 }, { afterJump: 1 }],
  },
  {
    id: 'inputs-not-consumed',
    commonness: 'seen',
    explanation: 'The inputs are not taken one by one from the front.',
    hint: 'Remove each input when it is read, and read the oldest first.',
    variants: [{ inputs: 'not consumed' }, { inputs: 'last first' }],
  },
  {
    id: 'input-fixed',
    commonness: 'seen',
    explanation: 'Opcode 3 always stores the same number, and not the input that is given.',
    hint: 'Look for the 1, 2 or 5 of an earlier part in your source.',
    variants: [1, 5, 2].map((fixedInput) => ({ fixedInput })),
  },
  {
    id: 'narrow-values',
    commonness: 'common',
    explanation: 'Values are too narrow, and wrap around or are rounded.',
    hint: 'Day 9 needs 64-bit integers for the cells, the inputs, the outputs and the parser.',
    variants: [{ bits: 32 }, { bits: 53 }, { bits: 64 }],
  },
  {
    id: 'memory-does-not-grow',
    commonness: 'common',
    explanation: 'Memory ends where the program does.',
    hint: 'Cells past the program read 0, and can be written. Use a map, or grow the list.',
    variants: [{ memory: 'fixed' }, { memory: 'far writes lost' }],
  },
  {
    id: 'relative-read',
    commonness: 'seen',
    explanation: 'A read in relative mode does not give memory[base + parameter].',
    hint: 'Add the base to the parameter, and then look that cell up.',
    variants: [
      { relativeReads: 'not looked up' },
      { relativeReads: 'base added to value' },
      { relativeReads: 'base ignored' },
      { base: 'never moved' },
    ],
  },
  {
    id: 'base-added-twice',
    commonness: 'rare',
    explanation: 'The base is added twice to the address of a write.',
    hint: 'Add it in one place only.',
    variants: [
      { inputWrites: 'base doubled' },
      { resultWrites: 'base doubled', inputWrites: 'base doubled' },
    ],
  },
  {
    id: 'input-in-place',
    commonness: 'rare',
    explanation: 'An input overwrites the parameter itself, not the cell that it names.',
    hint: 'Write to memory[memory[i + 1]], not to memory[i + 1].',
    variants: [{ inputWrites: 'in place' }],
  },
  {
    id: 'only-one-is-true',
    commonness: 'seen',
    explanation: 'A jump takes only 1, or only a positive value, for true.',
    hint: 'Opcode 5 jumps on anything that is not 0.',
    variants: [{ isTrue: 'only 1' }, { isTrue: 'positive' }],
  },
  {
    id: 'jumps-swapped',
    commonness: 'rare',
    explanation: 'Opcode 5 jumps on 0 and opcode 6 on the rest. It is the other way round.',
    hint: 'Look at the two tests.',
    variants: [{ swapsJumps: true }],
  },
  {
    id: 'equality-by-identity',
    commonness: 'seen',
    explanation: 'Equal values are taken as different once they are large.',
    hint: 'In Java, compare Integer and Long with equals. In Python, use == and not "is".',
    variants: [{ equalUpTo: 127 }, { equalUpTo: 256 }],
  },
  {
    id: 'wrong-less-than',
    commonness: 'rare',
    explanation:
      'Opcode 7 does not test whether the first number is strictly less than the second.',
    hint: 'Use < and not <=, on numbers and not on text.',
    variants: [{ less: 'or equal' }, { less: 'as text' }, { less: 'reversed' }],
  },
  {
    id: 'false-not-written',
    commonness: 'seen',
    explanation: 'A comparison that fails writes nothing. It should write 0.',
    hint: 'Give opcodes 7 and 8 an else.',
    variants: [{ writesFalse: false }],
  },
  {
    id: 'stops-at-output',
    commonness: 'seen',
    explanation: 'The machine stops at its first output.',
    hint: 'If it pauses there, as on day 7, resume it until it halts.',
    variants: [{ stopsAtOutput: true }],
  },
];
