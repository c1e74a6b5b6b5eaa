import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { shorten } from '../../base/printable.js';
import { pairOf, PAIRS, SIDE } from '../../intcode/day2/tries.js';
import { startWith } from '../intcode/state.js';
import { moveByArrow } from '../widgets/arrow-keys.js';
import { Panel } from '../widgets/controls.js';
import { view } from '../workspace.js';
import { heat, RAMP } from './heat.js';
import { PlaneCanvas } from './plane-canvas.js';
import { featured, lanes, plane } from './state.js';

function pairUnder({ currentTarget, offsetX, offsetY }: MouseEvent): number {
  const { clientWidth } = currentTarget as Element;
  const [verb, noun] = [offsetX, offsetY].map((at) =>
    Math.max(0, Math.min(SIDE - 1, Math.floor((at / clientWidth) * SIDE))),
  );
  return noun * SIDE + verb;
}

function openPair(pair: number): void {
  const { noun, verb } = pairOf(pair);
  startWith(
    new Map([
      [1, noun],
      [2, verb],
    ]),
  );
  view.value = 'intcode';
}

function readout(pair: number | undefined): string {
  if (pair === undefined || !plane.value)
    return 'Point at a pair to see its result. Click it to step through its run.';
  const { noun, verb } = pairOf(pair);
  return `noun ${noun}, verb ${verb} gives ${shorten(String(plane.value[pair] ?? 'no result'))}`;
}

export function PlanePanel(): JSX.Element {
  const [cursor, setCursor] = useState<number | undefined>(undefined);
  const { lowest = '', highest = '' } = heat.value;
  return (
    <Panel title="Cell 0 for every pair">
      <div class="axes quiet">
        <span class="across" aria-hidden="true">
          <span>0</span>verb<span>99</span>
        </span>
        <span class="down" aria-hidden="true">
          <span>0</span>
          <span>noun</span>
          <span>99</span>
        </span>
        <div
          class="pointable"
          role="application"
          aria-label="The plane of nouns and verbs. Arrow keys choose a pair, and Enter opens it."
          tabIndex={0}
          onPointerMove={(event) => setCursor(pairUnder(event))}
          onPointerLeave={() => setCursor(undefined)}
          onClick={(event) => openPair(pairUnder(event))}
          onKeyDown={(event) => {
            setCursor(moveByArrow(event, cursor ?? 0, SIDE, PAIRS) ?? cursor);
            if (event.key === 'Enter') openPair(cursor ?? 0);
          }}
        >
          <PlaneCanvas lane={lanes.value[featured.value]} cursor={cursor} />
        </div>
      </div>
      <div class="ramp quiet">
        {shorten(String(lowest), 12)}
        <i
          style={{
            background: `linear-gradient(90deg, ${RAMP.map((colour) => `rgb(${colour.join(' ')})`).join()})`,
          }}
        />
        {shorten(String(highest), 12)}
      </div>
      <p class={cursor === undefined ? 'readout quiet' : 'readout'} aria-live="polite">
        {readout(cursor)}
      </p>
    </Panel>
  );
}
