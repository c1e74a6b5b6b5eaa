// Runs a program once with the noun and the verb as unknowns, to get cell 0 as a polynomial.
//
// Real programs start by adding the cells *at* noun and verb, into a cell that is overwritten next.
// So a cell may be `undefined`, for "depends on them in some way", which is harmless until it is
// used as an address, a jump's test or the result.
import {
  asConstant,
  constant,
  plus,
  times,
  unknown,
  type Polynomial,
} from '../../base/polynomial.js';
import { narrow, type Value } from '../../base/value.js';
import { bytesIn } from '../machine/arithmetic.js';
import {
  compute,
  IMMEDIATE,
  instructionOf,
  isTaken,
  RELATIVE,
  type Computation,
  type Mode,
} from '../machine/instructions.js';

type Cell = Polynomial | undefined;

export const UNKNOWNS = ['noun', 'verb'];

/** About a third of a second. */
const MOST_EFFORT = 200_000;

function computeWithUnknowns(operation: Computation, a: Cell, b: Cell): Cell {
  const x = a && asConstant(a);
  const y = b && asConstant(b);
  switch (operation.mnemonic) {
    case 'add':
      return a && b && plus(a, b);
    case 'mul':
      return x === 0n || y === 0n ? constant(0n) : a && b && times(a, b);
    case 'lt':
    case 'eq':
      if (x === undefined || y === undefined) return undefined;
      return constant(BigInt(compute(operation, narrow(x), narrow(y))));
  }
}

function weight(cell: Cell): number {
  return [...(cell?.values() ?? [])].reduce((sum, c) => sum + 1 + Math.max(0, bytesIn(c)) / 64, 1);
}

/** Cell 0 at the halt, for every pair that does not fault; or why there is no such formula. */
export function findFormula(program: readonly Value[]): Polynomial | string {
  const written = new Map<bigint, Cell>([
    [1n, unknown(0)],
    [2n, unknown(1)],
  ]);
  const read = (address: bigint): Cell =>
    written.has(address) ? written.get(address) : constant(BigInt(program[Number(address)] ?? 0));
  const known = (cell: Cell): bigint | undefined => cell && asConstant(cell);
  let pointer = 0n;
  let base = 0n;

  const addressOf = (mode: Mode, index: number): bigint | undefined => {
    const cell = pointer + 1n + BigInt(index);
    if (mode === IMMEDIATE) return cell;
    const parameter = known(read(cell));
    return parameter !== undefined && mode === RELATIVE ? base + parameter : parameter;
  };

  for (let effort = 0; effort < MOST_EFFORT; effort++) {
    const word =
      pointer === BigInt(program.length) && !written.has(pointer) ? 99n : known(read(pointer));
    if (word === undefined) return 'an instruction depends on the noun or the verb';
    const instruction = instructionOf(narrow(word));
    if (!instruction || pointer < 0n) return 'the program faults';
    const { operation, modes, size } = instruction;
    const addresses = modes.map(addressOf);
    const [a, b] = addresses.map((address) => (address === undefined ? undefined : read(address)));
    pointer += BigInt(size);

    switch (operation.kind) {
      case 'compute':
        if (addresses[2] === undefined)
          return 'the noun or the verb decides where a value is written';
        written.set(addresses[2], computeWithUnknowns(operation, a, b));
        effort += (weight(a) * weight(b)) / 4;
        break;
      case 'jump': {
        const tested = known(a);
        const next =
          tested !== undefined && isTaken(operation, narrow(tested)) ? known(b) : pointer;
        if (tested === undefined || next === undefined)
          return 'a jump depends on the noun or the verb';
        pointer = next;
        break;
      }
      case 'move base': {
        const amount = known(a);
        if (amount === undefined) return 'the base depends on the noun or the verb';
        base += amount;
        break;
      }
      case 'input':
      case 'output':
        return 'the program uses input or output';
      case 'halt':
        return read(0n) ?? 'cell 0 is not a sum of products of the noun and the verb';
    }
  }
  return 'the program runs too long to follow';
}
