// The line between two panes. It is dragged, or moved with the arrow keys.
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';

const SMALLEST_PANE = 72;
const KEY_STEP = 24;
const KEYS: Readonly<Record<string, number | undefined>> = {
  ArrowLeft: -KEY_STEP,
  ArrowUp: -KEY_STEP,
  ArrowRight: KEY_STEP,
  ArrowDown: KEY_STEP,
  Home: -Infinity,
  End: Infinity,
};

interface Props {
  readonly label: string;
  readonly direction: 'row' | 'column';
  /** How much of the two panes' room the first has, from 0 to 1. */
  readonly part: number;
  readonly onMove: (part: number) => void;
}

export function Divider({ label, direction, part, onMove }: Props): JSX.Element {
  const drag = useRef<{ readonly from: number; readonly sizes: number[] } | undefined>(undefined);
  const isRow = direction === 'row';
  const placeOf = ({ clientX, clientY }: PointerEvent): number => (isRow ? clientX : clientY);
  const sizesAround = (divider: Element): number[] =>
    [divider.previousElementSibling, divider.nextElementSibling].map(
      (pane) => pane?.getBoundingClientRect()[isRow ? 'width' : 'height'] ?? 0,
    );
  const move = ([first, second]: number[], by: number): void => {
    const room = first + second;
    const least = Math.min(SMALLEST_PANE, room / 2);
    onMove(Math.max(least, Math.min(room - least, first + by)) / room);
  };

  return (
    <div
      class="divider"
      role="separator"
      tabIndex={0}
      aria-label={label}
      aria-orientation={isRow ? 'vertical' : 'horizontal'}
      aria-valuenow={Math.round(part * 100)}
      onPointerDown={(event) => {
        if (event.button !== 0) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        drag.current = { from: placeOf(event), sizes: sizesAround(event.currentTarget) };
      }}
      onPointerMove={(event) => {
        if (drag.current) move(drag.current.sizes, placeOf(event) - drag.current.from);
      }}
      onLostPointerCapture={() => (drag.current = undefined)}
      onKeyDown={(event) => {
        const by = KEYS[event.key];
        if (by === undefined || event.altKey) return;
        event.preventDefault();
        move(sizesAround(event.currentTarget), by);
      }}
    />
  );
}
