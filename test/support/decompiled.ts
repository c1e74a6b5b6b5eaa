// Runs a program on the machine and as decompiled code, for tests that compare the two.
import { decompile, Machine } from '../../src/intcode/index.js';

const OUT_OF_INPUTS = new Error('out of inputs');
const ENOUGH = new Error('enough outputs');

export function compiled(code) {
  return new Function(`'use strict'; ${code.replace('export default ', '')}; return run;`)();
}

/** It ends as `halted` or `waiting`, or else with the error that the code has thrown. */
export function runDecompiled(run, inputs, mostOutputs = Infinity) {
  const outputs = [];
  let taken = 0;
  const input = () => {
    if (taken === inputs.length) throw OUT_OF_INPUTS;
    return inputs[taken++];
  };
  const output = (value) => {
    if (outputs.push(BigInt(value)) > mostOutputs) throw ENOUGH;
  };
  try {
    const cell0 = BigInt(run(input, output));
    return { status: 'halted', outputs, cell0 };
  } catch (error) {
    return error === OUT_OF_INPUTS
      ? { status: 'waiting', outputs }
      : { status: 'threw', outputs, error };
  }
}

export function runMachine(program, inputs, { set = {}, maxSteps = undefined } = {}) {
  const machine = new Machine(program).input(inputs);
  for (const [address, value] of Object.entries(set)) machine.write(Number(address), value);
  const { status, outputs } = machine.run({ maxSteps });
  return status === 'halted' ? { status, outputs, cell0: machine.read(0) } : { status, outputs };
}

export const decompiledRun = (program, options) => compiled(decompile(program, options));
