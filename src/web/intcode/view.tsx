import type { JSX } from 'preact';
import { Panes, type Contents } from '../panes/panes.js';
import { CallsPane } from './calls-pane.js';
import { ConsolePane } from './console.js';
import { PicturePane } from './device/pane.js';
import { SourcePane } from './editor/source-pane.js';
import { DecompiledPane } from './insight/decompiled-pane.js';
import { ExplanationPane } from './insight/explanation-pane.js';
import { CellPane } from './inspector.js';
import { ListingPane } from './listing.js';
import { MemoryPane } from './memory/pane.js';
import { ControlsPane, Transport } from './transport.js';
import { VariablesPane } from './variables-pane.js';

const CONTENTS: Contents = {
  memory: MemoryPane,
  listing: ListingPane,
  console: ConsolePane,
  picture: PicturePane,
  source: SourcePane,
  variables: VariablesPane,
  calls: CallsPane,
  cell: CellPane,
  explanation: ExplanationPane,
  decompiled: DecompiledPane,
  controls: ControlsPane,
};

export function IntcodeView(): JSX.Element {
  return (
    <>
      <Panes contents={CONTENTS} />
      <Transport />
    </>
  );
}
