import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { IMMEDIATE } from '../../intcode/machine/instructions.js';
import type { Plan } from '../../intcode/machine/plan.js';
import { moveByArrow } from '../widgets/arrow-keys.js';
import { useSize } from '../widgets/use-size.js';
import { VirtualRows } from '../widgets/virtual-rows.js';
import { hasReached, type Phase } from './phases.js';
import { machine, phase, running, select, selected, session } from './state.js';

const ROW_HEIGHT = 38;
const NARROWEST_CELL = 52;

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

/** A curve from the corner of one cell to the corner of another, so that it hides no digits. */
function curve([x1, y1]: number[], [x2, y2]: number[]): string {
  const down = y2 > y1;
  const [start, end] = [y1 + (down ? 15 : -15), y2 + (y2 < y1 ? 18 : -18)];
  const bend = y1 === y2 ? -18 : (down ? 1 : -1) * Math.min(60, 14 + Math.abs(end - start) / 2);
  const [from, to] = x1 === x2 && y1 === y2 ? [x1 - 4, x2 + 18] : [x1 + 10, x2 + 10];
  return `M${from} ${start} C${from} ${start + bend} ${to} ${end - (y1 === y2 ? -bend : bend)} ${to} ${end}`;
}

export function MemoryGrid(): JSX.Element {
  const scroller = useRef<HTMLDivElement>(null);
  const { width } = useSize(scroller);
  const { origin = 0, cells = [], pointer = 0 } = machine.value ?? {};
  const plan = running.value ? undefined : machine.value?.plan;
  // Whole instructions of day 2 line up when the columns come in fours.
  const columns = Math.max(4, Math.floor(width / NARROWEST_CELL / 4) * 4);
  const arrows = plan ? arrowsOf(plan, phase.value) : [];
  const tones = tonesOf(plan, arrows, phase.value);
  const rowOf = (address: number): number => Math.floor((address - origin) / columns);
  const centreOf = (address: number): number[] => [
    (((address - origin) % columns) + 0.5) * (width / columns),
    (rowOf(address) + 0.5) * ROW_HEIGHT,
  ];
  const isShown = (address: number): boolean =>
    address >= origin && address < origin + cells.length;

  const renderCell = (address: number): JSX.Element => {
    const write = phase.value === 'write' ? plan?.write : undefined;
    const text = String(write?.address === address ? write.value : cells[address - origin]);
    const marks = [
      tones.get(address),
      selected.value === address && 'selected',
      session.value.watchpoints.includes(address) && 'watched',
      text.length > 4 && 'long',
    ];
    return (
      <div
        key={address}
        class={['cell', ...marks].filter(Boolean).join(' ')}
        style={{ width: `${100 / columns}%` }}
        title={text.slice(0, 400)}
        onClick={() => select(selected.value === address ? undefined : address)}
      >
        <small>{address}</small>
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
      follow={rowOf(selected.value ?? pointer)}
      onKeyDown={(event) => {
        const moved = moveByArrow(
          event,
          (selected.value ?? pointer) - origin,
          columns,
          cells.length,
        );
        if (moved !== undefined) select(origin + moved);
        if (event.key === 'Escape') select(undefined);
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
          .map(({ from, to, tone }) => (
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
              <path d={curve(centreOf(from), centreOf(to))} marker-end={`url(#head-${tone})`} />
            </g>
          ))}
      </svg>
    </VirtualRows>
  );
}
