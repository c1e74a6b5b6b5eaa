import type { JSX } from 'preact';
import { usePage } from '../../page.js';
import { Pane } from '../../panes/pane.js';
import { EditAsAssembly } from '../editor/edit-as-assembly.js';
import { NounAndVerb, Starts } from '../starts.js';
import { MemoryGrid } from './grid.js';

export function MemoryPane(): JSX.Element {
  const { panes } = usePage();
  const tools = panes.stage.value === 'look-up' && (
    <>
      <Starts />
      {!panes.isSmall.value && <NounAndVerb />}
      {!panes.isSmall.value && !panes.shown.value.includes('listing') && <EditAsAssembly />}
    </>
  );
  return (
    <Pane name="memory" tools={tools}>
      <MemoryGrid />
    </Pane>
  );
}
