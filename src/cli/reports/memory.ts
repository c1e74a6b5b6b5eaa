import type { Memory } from '../../intcode/machine/memory.js';

const CELLS_IN_LINE = 16;
const LONGEST_RUN = 2 ** 16;

/** Each label starts a line, and stands after its address. */
export function* memoryLines(
  memory: Memory,
  labels: ReadonlyMap<number, string>,
): Generator<string, void, void> {
  const line = (address: number, values: readonly unknown[]): string => {
    const label = labels.has(address) ? ` ${labels.get(address)}` : '';
    return `${address}${label}: ${values.join()}\n`;
  };
  for (const { start, values } of memory.runs(labels.size > 0 ? LONGEST_RUN : CELLS_IN_LINE)) {
    let from = 0;
    for (let to = 1; to <= values.length; to++) {
      if (to < values.length && to - from < CELLS_IN_LINE && !labels.has(start + to)) continue;
      yield line(start + from, values.slice(from, to));
      from = to;
    }
  }
}
