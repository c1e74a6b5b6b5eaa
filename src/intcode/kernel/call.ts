// One call into WebAssembly: a machine goes into an arena's registers, and comes out further on.
import type { Value } from '../../base/value.js';
import { loadCell, loadCells, needsBox, storeCell } from '../machine/cell.js';
import type { MachineState } from '../machine/state.js';
import {
  BASE_LIMIT,
  EXIT,
  INPUTS_AT,
  MOST_INPUTS,
  MOST_OUTPUTS,
  OUTPUTS_AT,
  REGISTER,
  type Exit,
} from './abi.js';
import type { Run } from './arena.js';
import { moveIn, type ArenaSlot } from './slots.js';

/** V8 swaps in its optimised code only between calls, so one call must not run for long. */
export const MOST_STEPS_IN_CALL = 2 ** 18;
/** Inputs that a call does not take are copied again for the next, so it gets few at first. */
const FEWEST_INPUTS = 8;
const LEAST_BASE = -BASE_LIMIT;

const BASE = REGISTER.base / 8;
const POINTER = REGISTER.pointer / 4;
const FUEL = REGISTER.fuel / 4;
const CELLS_AT = REGISTER.cellsAt / 4;
const DENSE_CELLS = REGISTER.denseCells / 4;
const LAST_AT = REGISTER.lastAt / 4;
const UNWRITTEN_END = REGISTER.unwrittenEnd / 4;
const NEXT_INPUT = REGISTER.nextInput / 4;
const END_OF_INPUTS = REGISTER.endOfInputs / 4;
const NEXT_OUTPUT = REGISTER.nextOutput / 4;
const END_OF_OUTPUTS = REGISTER.endOfOutputs / 4;

let inputsToOffer = FEWEST_INPUTS;

/** The machine's slot, if WebAssembly can take it on from where it is. */
export function slotToRun({ memory, pointer, base, halted }: MachineState): ArenaSlot | undefined {
  const isNear = typeof base === 'number' && base < BASE_LIMIT && base >= LEAST_BASE;
  if (!isNear || pointer >= memory.dense.length || halted) return undefined;
  return (memory.dense.slot as ArenaSlot | undefined) ?? moveIn(memory.dense);
}

/** Has `run` take up to `steps` steps, on a machine that is in `slot`. */
export function call(state: MachineState, slot: ArenaSlot, run: Run, steps: number): Exit {
  const { memory, inputs, inputsTaken, outputRoom } = state;
  const { words } = slot.arena;
  let word = INPUTS_AT >> 2;
  for (let at = inputsTaken; at < inputs.length && at < inputsTaken + inputsToOffer; at++) {
    const input = inputs[at];
    if (needsBox(input)) break;
    storeCell(words, word >> 1, input);
    word += 2;
  }
  storeCell(words, BASE, state.base);
  words[POINTER] = state.pointer;
  words[FUEL] = steps;
  words[CELLS_AT] = slot.at;
  words[DENSE_CELLS] = memory.dense.length;
  words[LAST_AT] = slot.at + 8 * (memory.dense.length - 3);
  words[UNWRITTEN_END] = memory.endWritten ? -1 : memory.programCells;
  words[NEXT_INPUT] = INPUTS_AT;
  words[END_OF_INPUTS] = word << 2;
  words[NEXT_OUTPUT] = OUTPUTS_AT;
  words[END_OF_OUTPUTS] = OUTPUTS_AT + 8 * (outputRoom < MOST_OUTPUTS ? outputRoom : MOST_OUTPUTS);

  const exit = run();

  const taken = steps - words[FUEL];
  state.steps += taken;
  state.fastSteps += taken;
  state.pointer = words[POINTER];
  state.base = loadCell(words, BASE) as Value;
  memory.endWritten = words[UNWRITTEN_END] < 0;
  if (exit === EXIT.halted) {
    state.halted = true;
    slot.isDone = true;
  }

  const used = (words[NEXT_INPUT] - INPUTS_AT) >> 3;
  state.inputsTaken = inputsTaken + used;
  inputsToOffer = used < MOST_INPUTS / 4 ? FEWEST_INPUTS + 2 * used : MOST_INPUTS;
  const end = words[NEXT_OUTPUT];
  state.outputRoom = outputRoom - ((end - OUTPUTS_AT) >> 3);
  if (end > OUTPUTS_AT) state.addOutputs(loadCells(words, OUTPUTS_AT >> 3, end >> 3));
  return exit;
}
