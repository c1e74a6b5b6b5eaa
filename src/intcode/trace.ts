import type { Work } from '../work.js';
import { formatInstruction } from './assembly/notation.js';
import { stepLimit } from './execute.js';
import type { Interpreter } from './interpreter.js';
import { describeMove, instructionOf, nextMove } from './move.js';
import type { Stop } from './stop.js';

/** Like `execute`, but tells each instruction once it has run: its address, its text and its effect. */
export function* trace(
  machine: Interpreter,
  lastStep: number,
  tell: (line: string) => void,
): Work<Stop> {
  while (machine.steps < lastStep) {
    const move = nextMove(machine);
    const stop = machine.step();
    if (move && (!stop || stop.status === 'halted')) {
      const text = formatInstruction(instructionOf(move), move.parameters);
      tell(`${String(move.address).padStart(5)}  ${text.padEnd(32)}  ${describeMove(move)}\n`);
    }
    if (stop) return stop;
    yield { task: 'running', done: machine.steps };
  }
  return machine.finished() ?? stepLimit(lastStep);
}
