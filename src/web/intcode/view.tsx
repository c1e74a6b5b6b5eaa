import type { JSX } from 'preact';
import { usePage } from '../page.js';
import { Panel } from '../widgets/controls.js';
import { Console } from './console.js';
import { Inspector } from './inspector.js';
import { Listing } from './listing.js';
import { MemoryGrid } from './memory-grid.js';
import { MoveCard } from './move-card.js';
import { Transport } from './transport.js';

export function IntcodeView(): JSX.Element {
  return (
    <div class={usePage().intcode.asText.value ? 'intcode talks' : 'intcode'}>
      <section class="panel controls" aria-label="Next instruction">
        <Transport />
        <MoveCard />
      </section>
      <Panel title="Memory" class="memory-panel">
        <MemoryGrid />
      </Panel>
      <Panel title="Disassembly" class="listing-panel">
        <Listing />
      </Panel>
      <Console />
      <Inspector />
    </div>
  );
}
