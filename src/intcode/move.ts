// What the next instruction is about to do, for the trace, the debugger and the page.
import { shorten } from '../input/printable.js';
import { isWithinLimit, type Value } from '../input/value.js';
import { add } from './arithmetic.js';
import { decode, IMMEDIATE, isJump, jumps, type Instruction, type Mode } from './instructions.js';
import type { Interpreter } from './interpreter.js';
import { Trap } from './stop.js';

/** A parameter, followed to the cell that it names. */
export interface LookUp {
  readonly mode: Mode;
  readonly address: number;
  readonly value: Value;
}

export interface Move {
  readonly address: number;
  /** Plain data, so that a move can be posted from a worker. */
  readonly word: Value;
  readonly parameters: readonly Value[];
  /** A jump that is not taken does not look its target up. */
  readonly reads: readonly LookUp[];
  readonly write: LookUp | undefined;
  readonly base: Value;
}

/** Looks at the next instruction without running it; undefined if it cannot run as things stand. */
export function nextMove(machine: Interpreter, input = machine.nextInput): Move | undefined {
  const { memory, pointer: address, base } = machine;
  const word = memory.read(address);
  const instruction = decode(word);
  if (typeof instruction === 'string' || machine.finished()) return undefined;
  const { operation, modes } = instruction;
  try {
    const reads: LookUp[] = [];
    for (let index = 0; index < operation.reads; index++) {
      if (index === 1 && isJump(operation) && !jumps(operation, reads[0].value)) break;
      const cell = machine.addressOf(modes, index);
      reads.push({ mode: modes[index], address: cell, value: memory.read(cell) });
    }
    if (isJump(operation) && (reads[1]?.value < 0 || typeof reads[1]?.value === 'bigint'))
      return undefined;
    let write: LookUp | undefined;
    if (operation.writes) {
      const value = operation.compute?.(reads[0].value, reads[1].value) ?? input;
      if (value === undefined || !isWithinLimit(value)) return undefined;
      const last = modes.length - 1;
      write = { mode: modes[last], address: machine.addressOf(modes, last), value };
    }
    const parameters = modes.map((_, index) => memory.read(address + 1 + index));
    return { address, word, parameters, reads, write, base };
  } catch (trap) {
    if (trap instanceof Trap) return undefined;
    throw trap;
  }
}

/** A move's word is known to be an instruction. */
export const instructionOf = ({ word }: Move): Instruction => decode(word) as Instruction;

const show = (value: Value): string => shorten(String(value), 60);

function name({ mode, address, value }: LookUp): string {
  return mode === IMMEDIATE ? show(value) : `cell ${address} (${show(value)})`;
}

/** A move in words, such as "add cell 9 (30) and cell 10 (40), put 70 in cell 3". */
export function describeMove(move: Move): string {
  const { reads, write, base } = move;
  const [a, b] = reads.map(name);
  const put = write ? `put ${show(write.value)} in cell ${write.address}` : '';
  const answer = write?.value === 1 ? 'yes' : 'no';
  switch (instructionOf(move).operation.mnemonic) {
    case 'add':
      return `add ${a} and ${b}, ${put}`;
    case 'mul':
      return `multiply ${a} by ${b}, ${put}`;
    case 'lt':
      return `is ${a} less than ${b}? ${answer}, ${put}`;
    case 'eq':
      return `is ${a} equal to ${b}? ${answer}, ${put}`;
    case 'in':
      return `take an input, ${put}`;
    case 'out':
      return `output ${a}`;
    case 'jnz':
    case 'jz': {
      const test = `${a} is ${reads[0].value === 0 ? '' : 'not '}zero`;
      if (reads.length < 2) return `${test}, so do not jump`;
      const source = reads[1].mode === IMMEDIATE ? '' : `, from cell ${reads[1].address}`;
      return `${test}, so jump to ${show(reads[1].value)}${source}`;
    }
    case 'arb':
      return `move the base by ${a}, to ${show(add(base, reads[0].value))}`;
    case 'halt':
      return 'halt';
  }
}
