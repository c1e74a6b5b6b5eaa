import type { JSX } from 'preact';
import { grouped, plural } from '../../base/printable.js';
import { gapsOfCell, periodOfCell } from '../../octopus/cycle/local-periods.js';
import type { RhythmMap } from '../../octopus/cycle/pattern.js';
import { chaptersOf, describeCell } from '../../octopus/wording.js';
import { usePage } from '../page.js';
import { Pane, PaneBody } from '../panes/pane.js';

const MOST_GAPS = 24;

function describeRhythm(map: RhythmMap, cell: number): string {
  const period = periodOfCell(map, cell);
  const gaps = gapsOfCell(map, cell);
  if (gaps.length === 1) return `In the cycle it flashes every ${period} steps.`;
  const list = `${gaps.slice(0, MOST_GAPS).join(', ')}${gaps.length > MOST_GAPS ? ' and more' : ''}`;
  return `In the cycle it flashes ${grouped(gaps.length)} times in ${grouped(period)} steps, with gaps of ${list}.`;
}

export function CellPane(): JSX.Element {
  const { octopus, fate } = usePage();
  const map = fate.rhythms.value?.map;
  const { picture, story, step } = octopus.view.value;
  const cell = octopus.cell.value;
  if (cell === undefined) {
    return (
      <Pane name="story" class="cell-panel">
        <PaneBody>
          <p class="quiet">Select a cell to see what fed it, wave by wave.</p>
        </PaneBody>
      </Pane>
    );
  }
  const { width, shades } = picture;
  return (
    <Pane name="story" heading={describeCell(cell, width)} class="cell-panel">
      <PaneBody>
        <div aria-live={octopus.player.playing.value ? 'off' : 'polite'}>
          {story?.cell === cell ? (
            <dl class="facts story">
              {chaptersOf(story).map(([what, energy]) => (
                <div key={what}>
                  <dt>{what}</dt>
                  <dd>{energy}</dd>
                </div>
              ))}
            </dl>
          ) : step === 0n ? (
            <p>
              It starts with {plural(shades[cell], 'unit')} of energy. Take a step to see what
              happens to it.
            </p>
          ) : (
            <p class="quiet">Its story is on its way.</p>
          )}
          {map && <p class="rhythm">{describeRhythm(map, cell)}</p>}
        </div>
      </PaneBody>
    </Pane>
  );
}
