// Reads the calls that are under way off a machine's memory. Each function's code says how far it has
// moved the base, and the return address lies where the base was.
import type { Value } from '../../base/value.js';
import type { Analysis } from '../analysis/analyse.js';
import { returnAddressStore } from '../analysis/idioms.js';
import type { OpenCall } from '../analysis/symbols.js';
import { JUMP_CELLS } from '../assembly/convention.js';
import type { MachineState } from '../machine/state.js';

/** A point to run to: an address, but not in a call that is deeper than `base`. */
export interface ReturnPoint {
  readonly address: number;
  readonly base: number;
}

export interface StackFrame extends OpenCall {
  /** The next instruction; or in a caller, the jump that made the call. */
  readonly address: number;
  /** The first cells after the return address. */
  readonly cells: readonly Value[];
}

export interface CallStack {
  readonly hasFunctions: boolean;
  /** The innermost first. They end with the main program, unless they are too many or the trail is lost. */
  readonly frames: readonly StackFrame[];
  /** Where the call that is about to be made comes back, and where the current one does. */
  readonly over: ReturnPoint | undefined;
  readonly out: ReturnPoint | undefined;
}

const MOST_FRAMES = 100;
const CELLS_SHOWN = 32;

function callAhead({ code }: Analysis, pointer: number, base: number): ReturnPoint | undefined {
  const next = pointer + (code.instructionAt(pointer)?.size ?? 0);
  if (returnAddressStore(code, pointer) !== undefined) return { address: next, base };
  return returnAddressStore(code, next) === pointer
    ? { address: next + JUMP_CELLS, base }
    : undefined;
}

export function readCallStack(
  analysis: Analysis,
  { memory, pointer, base }: MachineState,
): CallStack {
  const { flow, functions } = analysis;
  const hasFunctions = functions.entries.size > 0;
  if (typeof base !== 'number')
    return { hasFunctions, frames: [], over: undefined, out: undefined };
  const frames: StackFrame[] = [];
  let out: ReturnPoint | undefined;
  let address = pointer;
  let start = base;
  while (frames.length < MOST_FRAMES) {
    const membership = functions.membershipOf(address);
    if (!membership) break;
    const { entry, moved } = membership;
    if (entry === undefined) {
      frames.push({ entry, address, start, cells: [] });
      break;
    }
    start -= moved;
    if (!Number.isSafeInteger(start + CELLS_SHOWN) || start < 0) break;
    const cells = Array.from({ length: CELLS_SHOWN }, (_, at) => memory.read(start + 1 + at));
    frames.push({ entry, address, start, cells });
    const returnAddress = Number(memory.read(start));
    address = returnAddress - JUMP_CELLS;
    if (!flow.edgeFrom(address, 'call')) break;
    out ??= { address: returnAddress, base: start };
  }
  return { hasFunctions, frames, over: callAhead(analysis, pointer, base), out };
}
