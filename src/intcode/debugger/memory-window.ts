import type { Value } from '../../base/value.js';
import type { Memory } from '../machine/memory.js';
import type { Plan } from '../machine/plan.js';
import type { MachineState } from '../machine/state.js';

const WINDOW = 2 ** 16;
const FEWEST_CELLS = 16;

/** A stretch of memory that is small enough to post and to draw. */
export interface MemoryWindow {
  /** The address of the first of `cells`. */
  readonly origin: number;
  readonly cells: readonly Value[];
}

/** The cells around the selected one, and those around the pointer. Mostly they are the same. */
export interface MemoryView {
  readonly memory: MemoryWindow;
  readonly code: MemoryWindow;
}

/** The window that holds `focus`. Zeros at its end are left off, unless they are `wanted`. */
function windowAround(memory: Memory, focus: number, wanted: readonly number[]): MemoryWindow {
  const origin = focus - (focus % WINDOW);
  let length =
    origin < memory.dense.length ? Math.min(WINDOW, memory.dense.length - origin) : WINDOW;
  while (length > 0 && memory.read(origin + length - 1) === 0) length--;
  for (const address of [Math.min(memory.programCells, origin + WINDOW) - 1, focus, ...wanted]) {
    if (address - origin < WINDOW) length = Math.max(length, address - origin + 1);
  }
  if (origin > 0) length = Math.max(length, FEWEST_CELLS);
  return { origin, cells: Array.from({ length }, (_, at) => memory.read(origin + at)) };
}

export function windowsFor(
  { memory, pointer }: MachineState,
  plan: Plan | undefined,
  selected = pointer,
): MemoryView {
  const lookUps = plan ? [...plan.reads, ...(plan.write ? [plan.write] : [])] : [];
  const wanted = [
    pointer + (plan?.parameters.length ?? 0),
    selected,
    ...lookUps.map(({ address }) => address),
  ];
  const code = windowAround(memory, pointer, wanted);
  const isSame = Math.floor(selected / WINDOW) === Math.floor(pointer / WINDOW);
  return { code, memory: isSame ? code : windowAround(memory, selected, wanted) };
}
