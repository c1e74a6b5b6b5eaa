import type { JSX } from 'preact';
import { usePage } from '../page.js';
import { CellPanel } from './cell-panel.js';
import { Chart } from './chart.js';
import { EditPanel } from './edit-panel.js';
import { PeriodsPanel } from './periods-panel.js';
import { RulesPanel } from './rules-panel.js';
import { Stage } from './stage.js';
import { StepPanel } from './step-panel.js';
import { Transport } from './transport.js';

export function OctopusView(): JSX.Element {
  const { fate } = usePage();
  return (
    <div class="octopus">
      <Stage />
      <section class="panel timeline" aria-label="Timeline">
        <Transport />
        <Chart />
      </section>
      <div class="stack side">
        {fate.showsPeriods.value ? <PeriodsPanel /> : <StepPanel />}
        <CellPanel />
        <RulesPanel />
        <EditPanel />
      </div>
    </div>
  );
}
