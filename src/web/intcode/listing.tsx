import { computed } from '@preact/signals';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { shorten } from '../../input/printable.js';
import { CodeMap } from '../../intcode/assembly/code-map.js';
import { formatInstruction } from '../../intcode/assembly/notation.js';
import { VirtualRows } from '../widgets/virtual-rows.js';
import { programSource } from '../workspace.js';
import { machine, session, togglePoint } from './state.js';

const ROW_HEIGHT = 26;
const DATA_IN_ROW = 4;

/** Where the program first had its instructions. It keeps them code after they have been passed. */
const originalStarts = computed(() => {
  const program = programSource.value?.input.program.slice(0, 2 ** 16) ?? [];
  const map = new CodeMap(program, [0]);
  return [...program.keys()].filter((address) => map.instructionAt(address));
});

/** Decoded afresh from memory as it is now, starting at the pointer, so it follows rewritten code. */
const listing = computed(() => {
  const { cells = [], origin = 0, pointer = 0 } = machine.value ?? {};
  const map = new CodeMap(
    cells,
    [pointer, ...session.value.breakpoints, ...originalStarts.value],
    origin,
  );
  const starts: number[] = [];
  for (let address = origin; map.holds(address);) {
    const start: number = address;
    starts.push(start);
    address += map.instructionAt(start)?.size ?? 1;
    const isData = (at: number): boolean =>
      map.holds(at) && !map.instructionAt(at) && at !== pointer;
    while (isData(start) && isData(address) && address - start < DATA_IN_ROW) address++;
  }
  return { map, starts, current: starts.indexOf(pointer) };
});

export function Listing(): JSX.Element {
  const scroller = useRef<HTMLDivElement>(null);
  const { map, starts, current } = listing.value;
  const { breakpoints } = session.value;
  const program = programSource.value?.input.program ?? [];

  const renderRow = (row: number): JSX.Element => {
    const address = starts[row];
    const instruction = map.instructionAt(address);
    const cells = map.cells.slice(address - map.origin, (starts[row + 1] ?? Infinity) - map.origin);
    const text = instruction
      ? formatInstruction(instruction, cells.slice(1))
      : `data ${cells.join(', ')}`;
    const isRewritten =
      instruction && cells.some((cell, offset) => cell !== (program[address + offset] ?? 0));
    return (
      <div
        class={`line ${row === current ? 'current' : ''} ${instruction ? '' : 'data'}`}
        aria-current={row === current ? 'step' : undefined}
      >
        <button
          type="button"
          class="gutter"
          aria-label={`Breakpoint at ${address}`}
          aria-pressed={breakpoints.includes(address)}
          tabIndex={row === current ? 0 : -1}
          onClick={() => togglePoint('breakpoints', address)}
        >
          {address}
        </button>
        <code>{shorten(text, 120)}</code>
        {isRewritten && (
          <span class="tag" role="img" aria-label="rewritten" title="Rewritten since the start">
            ✎
          </span>
        )}
      </div>
    );
  };

  return (
    <VirtualRows
      scroller={scroller}
      label="Instructions"
      class="listing"
      rows={starts.length}
      rowHeight={ROW_HEIGHT}
      follow={current}
      renderRow={renderRow}
    />
  );
}
