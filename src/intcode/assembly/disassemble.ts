import type { Value } from '../../base/value.js';
import { isStop, planStep } from '../machine/plan.js';
import { applyPlan } from '../machine/reference.js';
import { MachineState } from '../machine/state.js';
import { CodeMap } from './code-map.js';
import { findLabels } from './labels.js';
import { rowsOf, type DataKind, type Row } from './rows.js';

const TRIAL_EFFORT = 20_000;
const VALUES_IN_LINE = 8;
const VALUES_IN_LIVE_ROW = 4;
const SHORTEST_TEXT = 6;
const LONGEST_TEXT = 48;

/** A short run finds the code behind rewritten opcodes and computed jumps. */
function mapCode(program: readonly Value[]): CodeMap {
  const machine = MachineState.start(program);
  const visited = new Set<number>([0]);
  const written = new Set<number>();
  while (machine.effort < TRIAL_EFFORT) {
    if (machine.nextInput === undefined) machine.addInput(1);
    const plan = planStep(machine);
    if (isStop(plan)) break;
    if (!written.has(plan.address)) visited.add(plan.address);
    if (plan.write) written.add(plan.write.address);
    if (applyPlan(machine, plan)) break;
  }
  const map = new CodeMap(program, visited);
  for (const address of written) map.markWritten(address);
  return map;
}

const isText = (value: Value): boolean => value === 10 || (value >= 32 && value < 127);

function firstDataRow(cells: readonly Value[], start: number, end: number): [DataKind, number] {
  const runOf = (from: number, most: number, test: (value: Value) => boolean): number => {
    let length = 0;
    while (length < most && from + length < end && test(cells[from + length])) length++;
    return length;
  };
  const zeros = runOf(start, Infinity, (value) => value === 0);
  if (zeros > VALUES_IN_LINE) return ['zeros', zeros];
  const letters = runOf(start, LONGEST_TEXT, isText);
  if (letters >= SHORTEST_TEXT) return ['text', letters];
  let length = 1;
  while (
    length < Math.min(VALUES_IN_LINE, end - start) &&
    runOf(start + length, SHORTEST_TEXT, isText) < SHORTEST_TEXT
  ) {
    length++;
  }
  return ['values', length];
}

/** The rows of a whole program, which assemble to the same cells again. */
export function disassembleProgram(program: readonly Value[]): Generator<Row, void, void> {
  const map = mapCode(program);
  return rowsOf(map, { labelled: findLabels(map), firstDataRow });
}

/**
 * The rows of a running machine's cells from `origin` on. Code is followed from the pointer first,
 * and then from `alsoCode`, so the listing keeps up with a program that rewrites itself.
 */
export function disassembleMemory(
  cells: readonly Value[],
  origin: number,
  pointer: number,
  alsoCode: readonly number[],
): Row[] {
  const rows = rowsOf(new CodeMap(cells, [pointer, ...alsoCode], origin), {
    breakAt: pointer,
    firstDataRow: (_, start, end) => ['values', Math.min(VALUES_IN_LIVE_ROW, end - start)],
  });
  return [...rows];
}

/** Where these cells have instructions, as far as following their jumps can tell. */
export function instructionStarts(cells: readonly Value[]): number[] {
  const map = new CodeMap(cells, [0]);
  return [...cells.keys()].filter((address) => map.instructionAt(address));
}
