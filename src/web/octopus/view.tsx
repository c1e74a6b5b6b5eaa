import type { JSX } from 'preact';
import { CellPanel } from './cell-panel.js';
import { Chart } from './chart.js';
import { EditPanel } from './edit-panel.js';
import { Stage } from './stage.js';
import { StepPanel } from './step-panel.js';
import { Transport } from './transport.js';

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
