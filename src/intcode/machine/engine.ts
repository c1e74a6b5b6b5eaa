import type { Work } from '../../base/work.js';
import type { MachineState } from './state.js';
import { stepLimit, type StopReason } from './stop.js';

export const ENGINE_NAMES = ['auto', 'interpreter', 'reference'] as const;
export type EngineName = (typeof ENGINE_NAMES)[number];

/** A way to advance one machine. Engines differ in speed, and in nothing that a program can see. */
export interface Engine {
  readonly state: MachineState;
  /** Runs until the machine stops, has taken `steps` more steps, or has spent `effort` more. */
  advance(steps: number, effort: number): StopReason | undefined;
}

const SLICE_EFFORT = 200_000;

/** Runs a machine until it stops, or until its count of steps reaches `lastStep`. */
export function* execute(engine: Engine, lastStep = Infinity): Work<StopReason> {
  const { state } = engine;
  for (;;) {
    const stop = engine.advance(lastStep - state.steps, SLICE_EFFORT) ?? state.finished;
    if (stop) return stop;
    if (state.steps >= lastStep) return stepLimit(lastStep);
    const progress = { task: 'running', done: state.steps };
    yield lastStep < Infinity ? { ...progress, total: lastStep } : progress;
  }
}

/** Like `advance`, but it also stops just after the machine has come to hold `outputs` outputs. */
export function advanceToOutputs(
  engine: Engine,
  steps: number,
  outputs: number,
): StopReason | undefined {
  const { state } = engine;
  const lastStep = state.steps + steps;
  while (state.outputs.length < outputs) {
    // With room for one too few, the engine stops before the output that has to be the last.
    const heldBack = Math.max(0, state.outputRoom - (outputs - state.outputs.length - 1));
    state.outputRoom -= heldBack;
    const stop = engine.advance(lastStep - state.steps, Infinity);
    state.outputRoom += heldBack;
    if (stop?.status !== 'limit' || stop.limit !== 'outputs') return stop;
    const atOutput = engine.advance(1, Infinity);
    if (atOutput) return atOutput;
  }
  return { status: 'limit', limit: 'outputs asked for', outputs };
}
