import type { JSX } from 'preact';
import { grouped } from '../../base/printable.js';
import { formatGrid } from '../../octopus/grid.js';
import { captionOfFrame } from '../../render/frames.js';
import { fittingScale, gridPainter } from '../../render/grid-picture.js';
import { drawGridAsSvg, MOST_SVG_CELLS } from '../../render/grid-svg.js';
import { FLASHED, FLASHING, PALETTE } from '../../render/palette.js';
import { toCss } from '../../render/picture.js';
import { usePage } from '../page.js';
import { Pane, PaneBody } from '../panes/pane.js';
import { Button } from '../widgets/controls.js';
import { download, downloadPng } from '../widgets/download.js';
import type { StepView } from '../workers/step-view.js';

const ENERGIES = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const FLASHES = { flashing: FLASHING, flashed: FLASHED, 'back at 0': 0 };

const Swatch = ({ shade }: { shade: number }): JSX.Element => (
  <i style={{ background: toCss(PALETTE[shade]) }} />
);

const nameOf = ({ step, wave }: StepView): string =>
  `octopus-step-${step}${wave > 0 ? `-wave-${wave}` : ''}`;

export function StepPane(): JSX.Element {
  const { octopus, settings } = usePage();
  const view = octopus.view.value;
  const { step, wave, waves, flashes, total, after } = view;
  const caption = captionOfFrame(view, octopus.world.value.rules);
  const scale = fittingScale(after);
  const facts = {
    Waves: wave > 0 ? `${wave} of ${waves}` : String(waves),
    'Flashes in this step': grouped(flashes),
    'Flashes in all': settings.value.noSpoilers ? 'hidden' : grouped(total),
  };
  const tools = (
    <div class="joined">
      <Button
        label="Download the grid after this step"
        onClick={() => download(`octopus-step-${step}.txt`, formatGrid(after), 'text/plain')}
      >
        TXT
      </Button>
      <Button
        label="Download this picture"
        onClick={() =>
          downloadPng(`${nameOf(view)}.png`, gridPainter(scale, caption)(view.picture, caption))
        }
      >
        PNG
      </Button>
      {after.energy.length <= MOST_SVG_CELLS && (
        <Button
          label="Download this picture as SVG"
          onClick={() =>
            download(`${nameOf(view)}.svg`, drawGridAsSvg(view.picture, caption), 'image/svg+xml')
          }
        >
          SVG
        </Button>
      )}
    </div>
  );
  return (
    <Pane name="step" heading={`Step ${step}`} class="step-panel" tools={tools}>
      <PaneBody>
        <dl class="facts">
          {Object.entries(facts).map(([name, value]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
        <div
          class="legend quiet"
          role="img"
          aria-label="Energy 1 is dark and 9 is light blue. A cell is white as it flashes, orange for the rest of the step, and yellow back at 0."
        >
          <div class="energies">
            1
            {ENERGIES.map((energy) => (
              <Swatch key={energy} shade={energy} />
            ))}
            9
          </div>
          {Object.entries(FLASHES).map(([name, shade]) => (
            <div key={name}>
              <Swatch shade={shade} />
              {name}
            </div>
          ))}
        </div>
      </PaneBody>
    </Pane>
  );
}
