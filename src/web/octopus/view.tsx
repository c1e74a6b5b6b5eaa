import type { JSX } from 'preact';
import { grouped } from '../../base/printable.js';
import { PALETTE } from '../../render/palette.js';
import { noSpoilers } from '../spoilers.js';
import { Panel } from '../widgets/controls.js';
import { CellPanel } from './cell-panel.js';
import { Chart } from './chart.js';
import { EditPanel } from './edit-panel.js';
import { Stage } from './stage.js';
import { frame } from './state.js';
import { Transport } from './transport.js';

const ENERGIES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0];

function StepPanel(): JSX.Element {
  const { step = 0n, wave = 0, waves = 0, flashes = 0, total = 0n } = frame.value ?? {};
  const facts = {
    Waves: wave > 0 ? `${wave} of ${waves}` : String(waves),
    'Flashes in this step': grouped(flashes),
    'Flashes in all': noSpoilers.value ? 'hidden' : grouped(total),
  };
  return (
    <Panel title={`Step ${step}`} class="step-panel">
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
        aria-label="Energy 1 is dark and 9 is light blue. A cell that has flashed is yellow."
      >
        1
        {ENERGIES.map((energy) => (
          <i key={energy} style={{ background: `rgb(${PALETTE[energy].join(' ')})` }} />
        ))}
        flash
      </div>
    </Panel>
  );
}

export function OctopusView(): JSX.Element {
  return (
    <div class="octopus">
      <Stage />
      <section class="panel timeline" aria-label="Timeline">
        <Transport />
        <Chart />
      </section>
      <div class="stack side">
        <StepPanel />
        <CellPanel />
        <EditPanel />
      </div>
    </div>
  );
}
