import { CompilingEngine } from './jit/compiling-engine.js';
import type { Engine } from './machine/engine.js';
import { ReferenceEngine } from './machine/reference.js';
import type { MachineState } from './machine/state.js';

export const ENGINE_NAMES = ['auto', 'interpreter'] as const;
export type EngineName = (typeof ENGINE_NAMES)[number];

/** The one place that decides what advances a machine. */
export function chooseEngine(state: MachineState, name: EngineName = 'auto'): Engine {
  return name === 'auto' ? new CompilingEngine(state) : new ReferenceEngine(state);
}
