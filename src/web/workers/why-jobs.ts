// What is wrong with the user's answer. The known mistakes are large, so they load only when asked for.
import { expose } from 'comlink';
import type { Value } from '../../base/value.js';
import { explainOutputs, type Printed } from '../../diagnose/machine/why.js';
import type { Part } from '../../diagnose/mistake.js';
import { explainAnswer } from '../../diagnose/why.js';
import type { PuzzleInput } from '../../input/read.js';
import { Driver } from './driver.js';
import { unlessLaterDay } from './later-day.js';

const driver = new Driver();

const api = {
  ...driver.controls,
  why: (input: PuzzleInput, part: Part, answer: bigint) =>
    driver.drive(unlessLaterDay(explainAnswer(input, part, answer))),
  whyMachine: (program: readonly Value[], inputs: readonly Value[], printed: Printed) =>
    driver.drive(explainOutputs(program, inputs, printed)),
};

export type WhyApi = typeof api;
expose(api);
