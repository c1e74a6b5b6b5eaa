// What a debugger tells its host. All of it is plain data, which a worker can post.
import type { Value } from '../../base/value.js';
import type { Scene } from '../devices/device.js';
import type { RunEnd } from '../devices/driver.js';
import type { Plan } from '../machine/plan.js';
import type { CallStack } from './call-stack.js';
import type { Goals } from './goals.js';
import type { ConsoleEntry } from './history.js';
import type { MemoryView } from './memory-window.js';

export interface Position {
  readonly steps: number;
  /** The last step that this session is known to reach. */
  readonly furthest: number;
  readonly pointer: number;
  readonly base: Value;
  readonly cell0: Value;
  /** What the next instruction will do, or else why it cannot run. */
  readonly plan: Plan | undefined;
  readonly stop: RunEnd | undefined;
  /** It has stopped, and no input would make it go on. */
  readonly hasEnded: boolean;
}

export interface InputsView {
  /** How many values the program has taken, the device's among them. */
  readonly inputsTaken: number;
  /** For each of the user's inputs that has been begun, the step that took its first value. */
  readonly takenAt: readonly number[];
  /** How many values have been sent by now and not yet taken. */
  readonly queued: number;
  /** How many of the user's inputs, such as lines of text, those values belong to. */
  readonly queuedInputs: number;
  /** Whether running on would take more of the user's values, queued or from the future. */
  readonly hasInputsAhead: boolean;
}

export interface ConsoleView {
  /** The latest part of the console, and how many entries came before it. */
  readonly console: readonly ConsoleEntry[];
  readonly earlierEntries: number;
}

/** All that there is to show of one step. */
export interface DebuggerView extends Position, InputsView, ConsoleView, MemoryView {
  readonly scene: Scene | undefined;
  readonly calls: CallStack;
  readonly goals: Goals;
}
