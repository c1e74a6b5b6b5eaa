// A running machine's cells as rows. They are mapped afresh, since a program may rewrite itself.
import type { Value } from '../../base/value.js';
import type { Analysis } from '../analysis/analyse.js';
import { CodeMap } from '../analysis/code-map.js';
import { rowsOf, type Row } from './rows.js';

const VALUES_IN_ROW = 4;

/**
 * Lists `cells`, which start at address `origin`. Code is followed from the pointer first, then from
 * `alsoCode`, and then from where the program had its instructions at the start.
 */
export function listMemory(
  { code, symbols }: Analysis,
  { cells, origin }: { readonly cells: readonly Value[]; readonly origin: number },
  pointer: number,
  alsoCode: readonly number[] = [],
): Row[] {
  const addresses = cells.map((_, offset) => origin + offset);
  const firstCode = addresses.filter((address) => code.instructionAt(address));
  const rows = rowsOf(new CodeMap(cells, [pointer, ...alsoCode, ...firstCode], origin), {
    breakAt: pointer,
    labelAt: (address) => symbols.names.get(address),
    operandNames: (placed) => symbols.operandNames(placed),
    firstDataRow: (start, end) => ['values', Math.min(VALUES_IN_ROW, end - start)],
  });
  return [...rows];
}
