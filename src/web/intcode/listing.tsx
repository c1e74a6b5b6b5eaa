import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { shorten } from '../../base/printable.js';
import { disassembleMemory, instructionStarts } from '../../intcode/listing/disassemble.js';
import { formatRow, type Row } from '../../intcode/listing/rows.js';
import type { SourceMap } from '../../intcode/assembly/source-map.js';
import { usePage } from '../page.js';
import { VirtualRows } from '../widgets/virtual-rows.js';

const ROW_HEIGHT = 26;

function textOf(row: Row, source: SourceMap | undefined): string {
  const idiom = row.kind === 'instruction' && row.idiom ? `  ; ${row.idiom}` : '';
  if (!source) return formatRow(row) + idiom;
  const label = source.labels.get(row.address);
  const text =
    row.kind === 'instruction'
      ? source.formatInstruction({ ...row, parameters: row.cells.slice(1) })
      : formatRow(row);
  return `${label === undefined ? '' : `${label}: `}${text}${idiom}`;
}

export function Listing(): JSX.Element {
  const { intcode } = usePage();
  const scroller = useRef<HTMLDivElement>(null);
  const program = intcode.program.value;
  const source = intcode.source.value;
  const heatAt = intcode.heat.at.value;
  const { breakpoints } = intcode.session.value;
  const { code, pointer = 0 } = intcode.view.value ?? {};
  // Where the program first had its instructions. It keeps them code after they have been passed.
  const firstStarts = useMemo(
    () => source?.codeStarts ?? instructionStarts(program.slice(0, 2 ** 16)),
    [program, source],
  );
  const rows = useMemo(
    () =>
      code
        ? disassembleMemory(code.cells, code.origin, pointer, [...breakpoints, ...firstStarts])
        : [],
    [code, breakpoints, firstStarts],
  );
  const current = rows.findIndex(({ address }) => address === pointer);

  const renderRow = (row: number): JSX.Element => {
    const { address, cells, kind } = rows[row];
    const isCode = kind === 'instruction';
    const heat = heatAt(address);
    const isRewritten =
      isCode && cells.some((cell, offset) => cell !== (program[address + offset] ?? 0));
    return (
      <div
        class={`line ${row === current ? 'current' : ''} ${isCode ? '' : 'data'} heat-${heat?.level ?? 0}`}
        title={heat?.title}
        aria-current={row === current ? 'step' : undefined}
      >
        <button
          type="button"
          class="gutter"
          aria-label={`Breakpoint at ${address}`}
          aria-pressed={breakpoints.includes(address)}
          tabIndex={row === current ? 0 : -1}
          onClick={() => intcode.togglePoint('breakpoints', address)}
        >
          {address}
        </button>
        <code>{shorten(textOf(rows[row], source), 120)}</code>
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
