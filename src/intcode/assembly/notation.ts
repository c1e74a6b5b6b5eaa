// The one way to write an instruction: in a listing, in a trace and on the page.
import type { Value } from '../../base/value.js';
import { IMMEDIATE, POSITION, type Instruction, type Mode } from '../machine/instructions.js';

/** Stands for the relative base, so no label may have this name. */
export const BASE = 'base';

/** The statements beside the machine's own instructions. A label may have any of these names. */
// prettier-ignore
export const KEYWORDS = ['mov', 'jmp', 'call', 'ret', 'func', 'local', 'end', 'data', 'zeros'] as const;

/** What follows a backslash in a string, and the character that it stands for. */
export const ESCAPES: Readonly<Record<string, string>> = {
  n: '\n',
  r: '\r',
  t: '\t',
  '0': '\0',
  '\\': '\\',
  '"': '"',
  "'": "'",
};

function formatParameter(mode: Mode, value: Value, label: string | undefined): string {
  if (mode === IMMEDIATE) return label ?? String(value);
  if (mode === POSITION || label !== undefined) return `[${label ?? value}]`;
  return `[${BASE}${value > 0 ? '+' : ''}${value === 0 ? '' : value}]`;
}

/** Such as `add  [9], 4, [base+1]`. `labels` may give a name to use for a parameter. */
export function formatInstruction(
  { operation, modes }: Instruction,
  parameters: readonly Value[],
  labels: readonly (string | undefined)[] = [],
): string {
  const list = modes.map((mode, index) => formatParameter(mode, parameters[index], labels[index]));
  return `${operation.mnemonic.padEnd(4)} ${list.join(', ')}`.trimEnd();
}
