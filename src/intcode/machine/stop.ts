import type { Value } from '../../base/value.js';

/** What is wrong with an instruction. */
export type Fault =
  | { readonly fault: 'unknown opcode' | 'immediate write'; readonly word: Value }
  | { readonly fault: 'unknown mode'; readonly word: Value; readonly mode: number }
  | { readonly fault: 'negative address'; readonly named: Value };

/** A limit of stepscope's, as opposed to a fault in the program. */
export type Limit =
  | { readonly limit: 'steps'; readonly steps: number }
  | { readonly limit: 'outputs asked for'; readonly outputs: number }
  | { readonly limit: 'address'; readonly named: Value }
  | { readonly limit: 'value' | 'memory' | 'outputs' };

/** Why a machine is not running. It is plain data; `wording.ts` puts it in words. */
export type StopReason =
  | { readonly status: 'halted'; readonly ranOffTheEnd: boolean }
  | { readonly status: 'waiting' }
  | ({ readonly status: 'limit' } & Limit)
  | ({ readonly status: 'fault'; readonly address: number } & Fault);

export const HALTED: StopReason = { status: 'halted', ranOffTheEnd: false };
export const WAITING: StopReason = { status: 'waiting' };

export function stepLimit(steps: number): StopReason {
  return { status: 'limit', limit: 'steps', steps };
}
