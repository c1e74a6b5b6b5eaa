import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { IMMEDIATE } from '../../intcode/machine/instructions.js';
import type { Plan } from '../../intcode/machine/plan.js';
import { usePage } from '../page.js';
import { moveByArrow } from '../widgets/arrow-keys.js';
import { useSize } from '../widgets/use-size.js';
import { VirtualRows } from '../widgets/virtual-rows.js';
import { hasReached, type Phase } from './phases.js';

const ROW_HEIGHT = 42;
/** The room above each cell, as in the style sheet. */
const GAP = 8;
const NARROWEST_CELL = 50;

interface Arrow {
  readonly from: number;
  readonly to: number;
  readonly tone: string;
}

function arrowsOf(
  { address, reads, write, parameters }: Plan,
  current: Phase | undefined,
): Arrow[] {
  const arrows = reads.flatMap(({ mode, address: to }, index) =>
    mode !== IMMEDIATE && hasReached(current, 'look-ups')
      ? [{ from: address + 1 + index, to, tone: `read-${index}` }]
      : [],
  );
  if (write && hasReached(current, 'write'))
    arrows.push({ from: address + parameters.length, to: write.address, tone: 'written' });
  return arrows;
}

function tonesOf(
  plan: Plan | undefined,
  arrows: readonly Arrow[],
  current: Phase | undefined,
): Map<number, string> {
  const tones = new Map<number, string>();
  if (!plan) return tones;
  plan.parameters.forEach((_, index) => {
    const isWritten = plan.write && index === plan.parameters.length - 1;
    if (hasReached(current, 'parameters'))
      tones.set(plan.address + 1 + index, isWritten ? 'written' : `read-${index}`);
  });
  tones.set(plan.address, 'opcode solid');
  for (const { to, tone } of arrows) tones.set(to, `${tone} solid`);
  return tones;
}

/**
 * From the top of one cell to the top of another, along the gaps between cells, so that it crosses no
 * digit. Each of the three arrows has its own `lane` in a gap.
 */
function route([x1, y1]: number[], [x2, y2]: number[], cellWidth: number, lane: number): string {
  const from = x1 - 8 + 3 * lane;
  const to = x2 + 8 + 3 * lane;
  const start = y1 + GAP;
  const end = y2 + GAP;
  const out = y1 + 1.5 + 1.75 * lane;
  const back = y2 + 1.5 + 1.75 * lane;
  const side = x2 + (x1 > x2 ? 0.5 : -0.5) * cellWidth + (lane - 1) * 1.5;
  const across = y1 === y2 ? '' : `H${side} V${back} `;
  return `M${from} ${start} V${out} ${across}H${to} V${end + 3}`;
}

export function MemoryGrid(): JSX.Element {
  const { intcode } = usePage();
  const { phase, session } = intcode;
  const selected = intcode.position.value.cell;
  const scroller = useRef<HTMLDivElement>(null);
  const { width } = useSize(scroller);
  const { memory, pointer = 0 } = intcode.view.value ?? {};
  const frames = intcode.view.value?.calls.frames ?? [];
  const { origin = 0, cells = [] } = memory ?? {};
  const plan = intcode.running.value ? undefined : intcode.view.value?.plan;
  // Whole instructions of day 2 line up when the columns come in fours.
  const columns = Math.max(4, Math.floor(width / NARROWEST_CELL / 4) * 4);
  const arrows = plan ? arrowsOf(plan, phase.value) : [];
  const tones = tonesOf(plan, arrows, phase.value);
  const rowOf = (address: number): number => Math.floor((address - origin) / columns);
  const topOf = (address: number): number[] => [
    (((address - origin) % columns) + 0.5) * (width / columns),
    rowOf(address) * ROW_HEIGHT,
  ];
  const isShown = (address: number): boolean =>
    address >= origin && address < origin + cells.length;

  const renderCell = (address: number): JSX.Element => {
    const text = String(intcode.valueAt(address));
    const name = intcode.symbols.value.cellNameDuring(address, frames);
    const marks = [
      tones.get(address),
      selected === address && 'selected',
      session.value.watchpoints.includes(address) && 'watched',
      text.length > 4 && 'long',
    ];
    return (
      <div
        key={address}
        class={['cell', ...marks].filter(Boolean).join(' ')}
        style={{ width: `calc(${100 / columns}% - 6px)` }}
        title={`${name === undefined ? '' : `${name}, cell ${address}: `}${text.slice(0, 400)}`}
        onClick={() => intcode.select(selected === address ? undefined : address)}
      >
        <small class={name && 'named'}>{name ?? address}</small>
        <span>{text.slice(0, 24)}</span>
      </div>
    );
  };

  return (
    <VirtualRows
      scroller={scroller}
      label="Memory cells. Arrow keys select one, and Escape follows the program again."
      class="memory"
      rows={Math.ceil(cells.length / columns)}
      rowHeight={ROW_HEIGHT}
      follow={rowOf(selected ?? pointer)}
      onKeyDown={(event) => {
        const moved = moveByArrow(event, (selected ?? pointer) - origin, columns, cells.length);
        if (moved !== undefined) intcode.select(origin + moved);
        if (event.key === 'Escape') intcode.select(undefined);
      }}
      renderRow={(row) =>
        cells
          .slice(row * columns, (row + 1) * columns)
          .map((_, at) => renderCell(origin + row * columns + at))
      }
    >
      <svg class="arrows" aria-hidden="true">
        {arrows
          .filter(({ from, to }) => isShown(from) && isShown(to))
          .map(({ from, to, tone }, lane) => (
            <g key={tone} class={tone}>
              <marker
                id={`head-${tone}`}
                viewBox="0 0 6 6"
                refX="4"
                refY="3"
                markerWidth="4.5"
                markerHeight="4.5"
                orient="auto"
              >
                <polygon points="0,0 6,3 0,6" />
              </marker>
              <path
                d={route(topOf(from), topOf(to), width / columns, lane)}
                marker-end={`url(#head-${tone})`}
              />
            </g>
          ))}
      </svg>
    </VirtualRows>
  );
}
