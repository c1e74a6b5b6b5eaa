// Indexed operands, such as `[table + [i]]`. Intcode has no such mode, so instructions that go first
// work the address out, and write it into the operand's own cell:
//
//         add  table, [i], [next+1]
//   next: out  [0]
import { cellsIn, type Cell, type Combination, type Expression } from './expression.js';
import type { Spot } from './source-errors.js';
import type { Operand } from './statements.js';
import { cellAt, fromBase, immediate, written, type Written } from './written.js';

/** For a relative address, its distance from the base. */
type DistanceFromBase = (address: Expression) => Expression | undefined;

const readsCells = (expression: Expression): expression is Cell | Combination =>
  cellsIn(expression).length > 0;

const isIndexed = ({ inBrackets, value }: Operand): boolean => inBrackets && readsCells(value);

/** The operand that gives a value. If it is neither fixed nor just a cell, it is worked out in turn. */
function operandFor(value: Expression, spot: Spot): Operand {
  if (typeof value === 'object' && value.kind === 'cell') return cellAt(value.address, value.spot);
  return { ...immediate(value, spot), isWorkedOut: readsCells(value) };
}

/** The instruction that puts a value in the cell at `target`. */
function workingOut(value: Cell | Combination, target: number): Written {
  const { spot } = value;
  const result = cellAt(target, spot);
  if (value.kind === 'cell')
    return written('add', operandFor(value, spot), immediate(0, spot), result);

  const last = value.parts.findLast(readsCells) as Expression;
  const others = value.parts.filter((part) => part !== last);
  const rest = others.length === 1 ? others[0] : { ...value, parts: others };
  const mnemonic = value.kind === 'sum' ? 'add' : 'mul';
  return written(mnemonic, operandFor(rest, spot), operandFor(last, spot), result);
}

const needsWork = (operand: Operand): boolean => operand.isWorkedOut ?? isIndexed(operand);

/** How many cells some instructions take, with those that work their addresses out. */
export function sizeOf(instructions: readonly Written[]): number {
  let size = 0;
  for (const { operands } of instructions) {
    const work = operands
      .filter(needsWork)
      .map(({ value }) => workingOut(value as Cell | Combination, 0));
    size += 1 + operands.length + sizeOf(work);
  }
  return size;
}

/** The plain instructions that an instruction at `address` becomes. Its own is the last of them. */
export function withoutIndexes(
  instruction: Written,
  address: number,
  distanceFromBase: DistanceFromBase,
): Written[] {
  const { operation, operands } = instruction;
  const firstOperand = address + sizeOf([instruction]) - operands.length;
  const before: Written[] = [];
  const plain = operands.map((operand, index): Operand => {
    if (!needsWork(operand)) return operand;
    const { value, inBrackets, spot } = operand;
    const distance = inBrackets ? distanceFromBase(value) : undefined;
    const work = workingOut((distance ?? value) as Cell | Combination, firstOperand + index);
    before.push(...withoutIndexes(work, address + sizeOf(before), distanceFromBase));
    const blank = distance === undefined ? { value: 0, inBrackets, spot } : fromBase(0, spot);
    return { ...blank, isBlank: true };
  });
  return [...before, { operation, operands: plain }];
}
