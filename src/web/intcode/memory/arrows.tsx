import type { JSX } from 'preact';
import { routeBetween, type MemoryLayout } from '../../../render/memory-layout.js';
import type { Arrow } from './look-ups.js';

interface Props {
  readonly arrows: readonly Arrow[];
  readonly layout: MemoryLayout;
  /** The address of the layout's first cell. */
  readonly origin: number;
}

export function Arrows({ arrows, layout, origin }: Props): JSX.Element {
  const isLaidOut = (address: number): boolean => address - origin in layout.places;
  return (
    <svg class="arrows" aria-hidden="true">
      {arrows
        .filter(({ from, to }) => isLaidOut(from) && isLaidOut(to))
        .map(({ from, to, tone }, lane) => (
          <g key={tone} class={tone}>
            <marker
              id={`head-${tone}`}
              viewBox="0 0 6 6"
              refX="4"
              refY="3"
              markerWidth="4"
              markerHeight="4"
              orient="auto"
            >
              <polygon points="0,0 6,3 0,6" />
            </marker>
            <path
              d={routeBetween(layout, from - origin, to - origin, lane)}
              marker-end={`url(#head-${tone})`}
            />
          </g>
        ))}
    </svg>
  );
}
