import { finish } from '../../src/base/work.js';
import { execute } from '../../src/intcode/machine/engine.js';

/** Tuning under which even a short run is sampled and compiled, again and again. */
export const eager = (sampleSteps = 20, warmUp = 0) => ({
  sampleSteps,
  warmUp,
  sampleEvery: sampleSteps,
  firstCost: 0,
  fixedCost: 0,
  instructionCost: 0.01,
  reviewEvery: Infinity,
});

/** Runs some steps, in calls of at most `slice`, and gives all that can be seen of the machine. */
export function observe(engine, steps, slice = steps) {
  const { state } = engine;
  const lastStep = state.steps + steps;
  let stop;
  do stop = finish(execute(engine, Math.min(lastStep, state.steps + slice)));
  while (stop.limit === 'steps' && state.steps < lastStep);
  const { pointer, base, memory } = state;
  return {
    stop,
    pointer,
    base,
    steps: state.steps,
    endWritten: memory.endWritten,
    queued: state.inputs.slice(state.inputsTaken).join(),
    outputs: state.takeOutputs().join(),
    memory: [...memory.runs()].map(({ start, values }) => `${start}:${values}`),
  };
}
