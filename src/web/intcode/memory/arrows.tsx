import type { JSX } from 'preact';
import { pathsOfRoute, routeBetween, type MemoryLayout } from '../../../render/memory-layout.js';
import type { Arrow } from '../../../render/look-ups.js';

interface Props {
  readonly arrows: readonly Arrow[];
  readonly layout: MemoryLayout;
  /** The address of the layout's first cell. */
  readonly origin: number;
}

export function Arrows({ arrows, layout, origin }: Props): JSX.Element {
  const isLaidOut = (address: number): boolean => address - origin in layout.places;
  const drawArrow = ({ from, to, tone }: Arrow, lane: number): JSX.Element => {
    const { line, head } = pathsOfRoute(routeBetween(layout, from - origin, to - origin, lane));
    return (
      <g key={tone} class={tone}>
        <path class="shaft" d={line} />
        <polygon class="head" points={head} />
      </g>
    );
  };
  return (
    <svg class="arrows" aria-hidden="true">
      {arrows.filter(({ from, to }) => isLaidOut(from) && isLaidOut(to)).map(drawArrow)}
    </svg>
  );
}
