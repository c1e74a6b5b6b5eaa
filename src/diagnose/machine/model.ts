import type { Mnemonic } from '../../intcode/machine/instructions.js';

/** What a machine does with a parameter that it writes through. */
export type WriteSlip =
  | 'none'
  | 'base ignored'
  | 'looked up twice'
  | 'relative looked up twice'
  | 'base doubled'
  | 'in place';

/** How someone's complete Intcode machine works. */
export interface MachineModel {
  readonly resultWrites: WriteSlip;
  readonly inputWrites: WriteSlip;
  readonly relativeReads: 'right' | 'base ignored' | 'not looked up' | 'base added to value';
  readonly base: 'added to' | 'set' | 'never moved';
  readonly modeOrder: 'right' | 'reversed' | 'reversed as written';
  /** An operation whose parameters all get one mode. */
  readonly fixedMode: { readonly mnemonic: Mnemonic; readonly mode: 0 | 1 } | undefined;
  readonly jumpTarget: 'right' | 'always immediate' | 'always looked up';
  /** How far the pointer moves on after a jump that is taken. */
  readonly afterJump: number;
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
  readonly memory: 'grows' | 'fixed' | 'far writes lost';
  readonly stopsAtOutput: boolean;
}

export const RIGHT_MACHINE: MachineModel = {
  resultWrites: 'none',
  inputWrites: 'none',
  relativeReads: 'right',
  base: 'added to',
  modeOrder: 'right',
  fixedMode: undefined,
  jumpTarget: 'right',
  afterJump: 0,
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
