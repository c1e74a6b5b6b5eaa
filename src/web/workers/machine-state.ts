import type { Value } from '../../input/value.js';
import type { Debugger, Edit } from '../../intcode/debugger/debugger.js';
import type { ConsoleEntry } from '../../intcode/debugger/history.js';
import type { Move } from '../../intcode/move.js';
import type { Stop } from '../../intcode/stop.js';

/** Memory is shown in windows of this many cells. */
const WINDOW = 2 ** 16;
const FEWEST_CELLS = 16;

/** All that the page draws of a debugger. */
export interface MachineState {
  readonly steps: number;
  readonly furthest: number;
  readonly pointer: number;
  readonly base: Value;
  readonly cell0: Value;
  readonly move: Move | undefined;
  readonly stop: Stop | undefined;
  /** The address of the first of `cells`. */
  readonly origin: number;
  readonly cells: readonly Value[];
  readonly console: readonly ConsoleEntry[];
  readonly queued: number;
  readonly inputs: readonly Value[];
  readonly edits: readonly Edit[];
}

/** Shows the window that holds the `selected` cell, or else the next instruction. */
export function stateOf(session: Debugger, selected: number | undefined): MachineState {
  const { steps, pointer, base, memory } = session.machine;
  const { furthest, inputs, edits } = session;
  const move = session.nextMove();
  const focus = selected ?? pointer;
  const origin = focus - (focus % WINDOW);

  let length = origin < memory.denseCells ? Math.min(WINDOW, memory.denseCells - origin) : WINDOW;
  while (length > 0 && memory.read(origin + length - 1) === 0) length--;
  const lookedUp = [...(move?.reads ?? []), ...(move?.write ? [move.write] : [])].map(
    ({ address }) => address,
  );
  for (const address of [
    memory.programCells - 1,
    focus,
    pointer,
    pointer + (move?.parameters.length ?? 0),
    ...lookedUp,
  ]) {
    if (address - origin < WINDOW) length = Math.max(length, address - origin + 1);
  }
  if (memory.programCells >= origin + WINDOW) length = WINDOW;
  const cells = Array.from({ length: Math.max(length, origin > 0 ? FEWEST_CELLS : 0) }, (_, at) =>
    memory.read(origin + at),
  );

  const shown = {
    move,
    stop: session.stop(),
    console: session.console,
    queued: session.queued.length,
  };
  return {
    steps,
    furthest,
    pointer,
    base,
    cell0: memory.read(0),
    origin,
    cells,
    inputs,
    edits,
    ...shown,
  };
}
