import type { Mnemonic } from '../../intcode/machine/instructions.js';

/** How a machine gets from a parameter `p` to the cell that it reads or writes. */
export type Addressing =
  | 'cell p'
  | 'p itself'
  | 'cell base + p'
  | 'cell named by cell p'
  | 'cell named by cell base + p'
  | 'cell 2 × base + p'
  | 'cell base − p'
  | 'cell p − base'
  | 'cell base + cell p'
  | 'cell base'
  | 'cell base + address of p'
  /** These two give a value, so they are only for reading. */
  | 'value base + p'
  | 'value base + cell p'
  | 'crash';

/** What a machine does with one parameter of one opcode. Parameters and digits count from 0. */
export interface Choice {
  /** Which parameter's cell it takes `p` from. */
  readonly cell: number;
  /** Which parameter's mode digit it goes by. */
  readonly digit: number;
  /** What it does in each of the three modes. */
  readonly mode0: Addressing;
  readonly mode1: Addressing;
  readonly mode2: Addressing;
}

/** One parameter of one opcode, such as `add 2` for an addition's result. */
export type Slot = `${Mnemonic} ${number}`;

/** Only the choices that differ from a right machine's, each under a key such as `add 2 digit`. */
export type Choices = { readonly [Aspect in keyof Choice as `${Slot} ${Aspect}`]?: Choice[Aspect] };

/** For opcodes 5 and 6. */
export interface ForEachJump {
  readonly onTrue: number;
  readonly onFalse: number;
}

/** How someone's complete Intcode machine works. */
export interface MachineModel extends Choices {
  readonly base: 'added to' | 'set' | 'never moved' | 'subtracted from';
  readonly firstBase: number;
  /** Whether it pads a word to five digits before it reads the modes from the left, or does not. */
  readonly modeOrder: 'right' | 'reversed' | 'reversed as written';
  /** The first opcode that it does not know. */
  readonly firstUnknown: number;
  /** How far the pointer moves on after a jump that is taken, and how long a jump is otherwise. */
  readonly afterJump: ForEachJump;
  readonly jumpSize: ForEachJump;
  readonly isTrue: 'not 0' | 'only 1' | 'positive';
  readonly swapsJumps: boolean;
  readonly less: 'strictly' | 'or equal' | 'as text' | 'reversed';
  /** Equal values beyond this are taken as different, as boxed integers are when compared by identity. */
  readonly equalUpTo: number;
  readonly writesFalse: boolean;
  readonly inputs: 'in order' | 'not consumed' | 'last first';
  /** A number in the source that stands in for every input. */
  readonly fixedInput: number | undefined;
  readonly bits: 32 | 53 | 64 | undefined;
  readonly memory: 'grows' | 'fixed' | 'far writes lost' | 'unwritten cells missing';
  readonly stopsAtOutput: boolean;
}

export const RIGHT_MACHINE: MachineModel = {
  base: 'added to',
  firstBase: 0,
  modeOrder: 'right',
  firstUnknown: 10,
  afterJump: { onTrue: 0, onFalse: 0 },
  jumpSize: { onTrue: 3, onFalse: 3 },
  isTrue: 'not 0',
  swapsJumps: false,
  less: 'strictly',
  equalUpTo: Infinity,
  writesFalse: true,
  inputs: 'in order',
  fixedInput: undefined,
  bits: undefined,
  memory: 'grows',
  stopsAtOutput: false,
};

/** A write has no immediate mode. Most machines take that digit for position mode. */
export function choiceFor(
  model: MachineModel,
  mnemonic: Mnemonic,
  index: number,
  isWrite: boolean,
): Choice {
  const slot: Slot = `${mnemonic} ${index}`;
  return {
    cell: model[`${slot} cell`] ?? index,
    digit: model[`${slot} digit`] ?? index,
    mode0: model[`${slot} mode0`] ?? 'cell p',
    mode1: model[`${slot} mode1`] ?? (isWrite ? 'cell p' : 'p itself'),
    mode2: model[`${slot} mode2`] ?? 'cell base + p',
  };
}
