import type { Value } from '../../base/value.js';

/** A cell that the user set after `step` steps. */
export interface Edit {
  readonly step: number;
  readonly address: number;
  readonly value: Value;
}

/** What the user has done to a program. With the program, it is enough to reach any step again. */
export interface Session {
  readonly inputs: readonly Value[];
  readonly edits: readonly Edit[];
  readonly breakpoints: readonly number[];
  readonly watchpoints: readonly number[];
}

export const NEW_SESSION: Session = { inputs: [], edits: [], breakpoints: [], watchpoints: [] };
