import type { JSX } from 'preact';
import { Panes, type Contents } from '../panes/panes.js';
import { CellPane } from './cell-pane.js';
import { ChartPane } from './chart.js';
import { EditPane } from './edit-pane.js';
import { PeriodsPane } from './periods-pane.js';
import { RulesPane } from './rules-pane.js';
import { GridPane } from './stage.js';
import { StepPane } from './step-pane.js';
import { ControlsPane, Transport } from './transport.js';

const CONTENTS: Contents = {
  grid: GridPane,
  step: StepPane,
  story: CellPane,
  rules: RulesPane,
  edit: EditPane,
  periods: PeriodsPane,
  chart: ChartPane,
  controls: ControlsPane,
};

export function OctopusView(): JSX.Element {
  return (
    <>
      <Panes contents={CONTENTS} />
      <Transport />
    </>
  );
}
