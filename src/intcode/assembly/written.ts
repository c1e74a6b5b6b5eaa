// Instructions as source has them, before their names are looked up.
import { OPERATIONS, type Mnemonic, type Operation } from '../machine/instructions.js';
import type { Expression } from './expression.js';
import { BASE } from './notation.js';
import type { Spot } from './source-errors.js';
import type { Operand } from './statements.js';

export interface Written {
  readonly operation: Operation;
  readonly operands: readonly Operand[];
}

export function written(wanted: Mnemonic, ...operands: Operand[]): Written {
  const operation = OPERATIONS.find(({ mnemonic }) => mnemonic === wanted) as Operation;
  return { operation, operands };
}

export function immediate(value: Expression, spot: Spot): Operand {
  return { value, inBrackets: false, spot };
}

export function cellAt(address: Expression, spot: Spot): Operand {
  return { value: address, inBrackets: true, spot };
}

export function fromBase(offset: number, spot: Spot): Operand {
  return cellAt({ kind: 'sum', parts: [{ kind: 'name', name: BASE, spot }, offset], spot }, spot);
}
