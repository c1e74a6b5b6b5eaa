import type { Value } from '../../input/value.js';
import { IMMEDIATE, isJump, POSITION, type Instruction } from '../instructions.js';
import { Interpreter } from '../interpreter.js';
import { nextMove } from '../move.js';
import { CodeMap } from './code-map.js';
import { formatInstruction } from './notation.js';

const DRY_RUN_EFFORT = 20_000;
const VALUES_IN_LINE = 8;
const SHORTEST_TEXT = 6;
const LONGEST_TEXT = 48;

/** A short run finds the code behind rewritten opcodes and computed jumps. */
function mapCode(program: readonly Value[]): CodeMap {
  const machine = new Interpreter(program);
  const visited = new Set<number>([0]);
  const written = new Set<number>();
  while (machine.effort < DRY_RUN_EFFORT) {
    if (machine.nextInput === undefined) machine.addInput(1);
    const move = nextMove(machine);
    if (move && !written.has(move.address)) visited.add(move.address);
    if (move?.write) written.add(move.write.address);
    if (machine.step()) break;
  }
  const map = new CodeMap(program, visited);
  for (const address of written) map.markWritten(address);
  return map;
}

/** The address that a parameter names, if it is better shown as a label. */
function referenceOf(
  map: CodeMap,
  address: number,
  instruction: Instruction,
  index: number,
): number | undefined {
  const value = map.parametersAt(address, instruction)[index];
  const mode = instruction.modes[index];
  if (!map.holds(value) || map.isWritten(address + 1 + index)) return undefined;
  const isTarget = mode === IMMEDIATE && index === 1 && isJump(instruction.operation);
  return mode === POSITION || isTarget || map.storedAddress(address, instruction) === value
    ? value
    : undefined;
}

function findLabels(map: CodeMap): Uint8Array {
  const labelled = new Uint8Array(map.cells.length);
  for (let address = 0; address < labelled.length; address++) {
    const instruction = map.instructionAt(address);
    instruction?.modes.forEach((_, index) => {
      const reference = referenceOf(map, address, instruction, index);
      if (reference !== undefined) labelled[map.startOf(reference)] = 1;
    });
  }
  return labelled;
}

function labelOf(map: CodeMap, address: number): string {
  const start = map.startOf(address);
  return `${map.instructionAt(start) ? 'at' : 'cell'}${start}${address > start ? `+${address - start}` : ''}`;
}

function rewritten(map: CodeMap, address: number, { size }: Instruction): string {
  const parts = ['opcode', 'operand 1', 'operand 2', 'operand 3'].slice(0, size);
  const changed = parts.filter((_, offset) => map.isWritten(address + offset));
  return changed.length > 0 ? `  rewritten: ${changed.join(', ')}` : '';
}

const isText = (value: Value): boolean => value === 10 || (value >= 32 && value < 127);

/** One line's worth of the data from `start`, which ends before `end`; and the cells that it takes. */
function formatData(cells: readonly Value[], start: number, end: number): [string, number] {
  const runOf = (from: number, most: number, test: (value: Value) => boolean): number => {
    let length = 0;
    while (length < most && from + length < end && test(cells[from + length])) length++;
    return length;
  };
  const zeros = runOf(start, Infinity, (value) => value === 0);
  if (zeros > VALUES_IN_LINE) return [`zeros ${zeros}`, zeros];
  const letters = runOf(start, LONGEST_TEXT, isText);
  if (letters >= SHORTEST_TEXT) {
    const text = String.fromCharCode(...cells.slice(start, start + letters).map(Number));
    return [`data ${JSON.stringify(text)}`, letters];
  }
  let length = 1;
  while (
    length < Math.min(VALUES_IN_LINE, end - start) &&
    runOf(start + length, SHORTEST_TEXT, isText) < SHORTEST_TEXT
  ) {
    length++;
  }
  return [`data ${cells.slice(start, start + length).join(', ')}`, length];
}

/** The lines of a listing. A label carries its address, and so does each line's comment. */
export function* listing(program: readonly Value[]): Generator<string, void, void> {
  const map = mapCode(program);
  const labelled = findLabels(map);
  const line = (address: number, text: string, remark = ''): string => {
    const label = labelled[address] ? `${labelOf(map, address)}:` : '';
    return `${label.padEnd(10)} ${text.padEnd(40)} ; ${address}${remark}\n`;
  };

  for (let address = 0; address < program.length;) {
    const start = address;
    const instruction = map.instructionAt(start);
    if (instruction) {
      const text = formatInstruction(instruction, map.parametersAt(start, instruction), (index) => {
        const reference = referenceOf(map, start, instruction, index);
        return reference === undefined ? undefined : labelOf(map, reference);
      });
      yield line(start, text, rewritten(map, start, instruction));
      address += instruction.size;
      continue;
    }
    let end = start + 1;
    while (end < program.length && !labelled[end] && !map.instructionAt(end)) end++;
    while (address < end) {
      const [text, length] = formatData(program, address, end);
      yield line(address, text);
      address += length;
    }
  }
}
