import { plural } from '../input/printable.js';
import type { Work } from '../work.js';
import type { Interpreter } from './interpreter.js';
import type { Stop } from './stop.js';

const SLICE_EFFORT = 200_000;

export function stepLimit(steps: number): Stop {
  return { status: 'limit', message: `reached the limit of ${plural(steps, 'step')}` };
}

/** Runs a machine until it stops, or until its count of steps reaches `lastStep`. */
export function* execute(machine: Interpreter, lastStep = Infinity): Work<Stop> {
  for (;;) {
    const stop = machine.advance(lastStep - machine.steps, SLICE_EFFORT) ?? machine.finished();
    if (stop) return stop;
    if (machine.steps >= lastStep) return stepLimit(lastStep);
    const progress = { task: 'running', done: machine.steps };
    yield lastStep < Infinity ? { ...progress, total: lastStep } : progress;
  }
}
