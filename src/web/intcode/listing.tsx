import { computed } from '@preact/signals';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { shorten } from '../../base/printable.js';
import { disassembleMemory, instructionStarts } from '../../intcode/assembly/disassemble.js';
import { formatRow } from '../../intcode/assembly/rows.js';
import { VirtualRows } from '../widgets/virtual-rows.js';
import { programSource } from '../workspace.js';
import { machine, session, togglePoint } from './state.js';

const ROW_HEIGHT = 26;

/** Where the program first had its instructions. It keeps them code after they have been passed. */
const originalStarts = computed(() =>
  instructionStarts(programSource.value?.input.program.slice(0, 2 ** 16) ?? []),
);

const listing = computed(() => {
  const { cells = [], origin = 0, pointer = 0 } = machine.value ?? {};
  const alsoCode = [...session.value.breakpoints, ...originalStarts.value];
  const rows = disassembleMemory(cells, origin, pointer, alsoCode);
  return { rows, current: rows.findIndex(({ address }) => address === pointer) };
});

export function Listing(): JSX.Element {
  const scroller = useRef<HTMLDivElement>(null);
  const { rows, current } = listing.value;
  const { breakpoints } = session.value;
  const program = programSource.value?.input.program ?? [];

  const renderRow = (row: number): JSX.Element => {
    const { address, cells, kind } = rows[row];
    const isCode = kind === 'instruction';
    const isRewritten =
      isCode && cells.some((cell, offset) => cell !== (program[address + offset] ?? 0));
    return (
      <div
        class={`line ${row === current ? 'current' : ''} ${isCode ? '' : 'data'}`}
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
        <code>{shorten(formatRow(rows[row]), 120)}</code>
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
      rows={rows.length}
      rowHeight={ROW_HEIGHT}
      follow={current}
      renderRow={renderRow}
    />
  );
}
