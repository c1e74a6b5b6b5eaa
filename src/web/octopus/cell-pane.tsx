import type { JSX } from 'preact';
import { grouped, plural } from '../../base/printable.js';
import type { CellStory } from '../../octopus/cell-story.js';
import { gapsOfCell, periodOfCell } from '../../octopus/cycle/local-periods.js';
import type { RhythmMap } from '../../octopus/cycle/pattern.js';
import { usePage } from '../page.js';
import { Pane, PaneBody } from '../panes/pane.js';

const DIRECTIONS = [
  'upper left',
  'above',
  'upper right',
  'left',
  '',
  'right',
  'lower left',
  'below',
  'lower right',
];

const MOST_GAPS = 24;

function describeRhythm(map: RhythmMap, cell: number): string {
  const period = periodOfCell(map, cell);
  const gaps = gapsOfCell(map, cell);
  if (gaps.length === 1) return `In the cycle it flashes every ${period} steps.`;
  const list = `${gaps.slice(0, MOST_GAPS).join(', ')}${gaps.length > MOST_GAPS ? ' and more' : ''}`;
  return `In the cycle it flashes ${grouped(gaps.length)} times in ${grouped(period)} steps, with gaps of ${list}.`;
}

/** The story as rows of what happened, and the energy after it. */
function chapters({ before, feeders, wave, after }: CellStory): [string, number][] {
  let energy = before + 1;
  const rows: [string, number][] = [
    ['Before the step', before],
    ['Every cell gains 1', energy],
  ];
  const lastWave = Math.max(wave, ...feeders.map((feeder) => feeder.wave));
  for (const number of [...new Set([wave, ...feeders.map((feeder) => feeder.wave)])].sort(
    (a, b) => a - b,
  )) {
    const names = feeders
      .filter((feeder) => feeder.wave === number)
      .map(({ right, down }) => DIRECTIONS[(down + 1) * 3 + right + 1]);
    if (number === wave && wave > 0) rows.push([`Wave ${number}: above 9, so it flashes`, energy]);
    energy += names.length;
    if (names.length > 0)
      rows.push([`Wave ${number}: +${names.length} from ${names.join(', ')}`, energy]);
  }
  const ending =
    wave > 0
      ? 'It flashed, so it ends at'
      : lastWave > 0
        ? 'Not above 9, so it ends at'
        : 'No neighbour flashed; it ends at';
  return [...rows, [ending, after]];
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
  const place = `Row ${Math.floor(cell / width) + 1}, column ${(cell % width) + 1}`;
  return (
    <Pane name="story" heading={place} class="cell-panel">
      <PaneBody>
        <div aria-live={octopus.player.playing.value ? 'off' : 'polite'}>
          {story?.cell === cell ? (
            <dl class="facts story">
              {chapters(story).map(([what, energy]) => (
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
