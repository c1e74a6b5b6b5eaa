import type { JSX } from 'preact';
import { usePage } from '../page.js';
import { Button, Panel } from '../widgets/controls.js';
import type { Pane } from '../workspace/document.js';
import { Console } from './console.js';
import { DevicePanel } from './device/panel.js';
import { SourcePane } from './editor/source-pane.js';
import { Inspector } from './inspector.js';
import { Listing } from './listing.js';
import { MemoryGrid } from './memory-grid.js';
import { MoveCard } from './move-card.js';
import { Transport } from './transport.js';

const PANES = { Source: SourcePane, Disassembly: Listing, Memory: MemoryGrid };
/** A longer program's listing would take the page's thread for too long. */
const MOST_CELLS_TO_EDIT = 2 ** 17;

function CodePanel({ panes }: { panes: readonly Pane[] }): JSX.Element {
  const { intcode, input, store } = usePage();
  const chosen = input.problem.value ? 'Source' : intcode.position.value.pane;
  const pane = panes.find((each) => each === chosen) ?? panes[0];
  const Shown = PANES[pane];
  const edit = (): void => {
    input.disassemble();
    store.set('intcode', { pane: 'Source' });
  };
  const tools = (
    <div class="bar pane-tools" inert={input.problem.value !== undefined}>
      {!input.holdsSource.value && intcode.program.value.length <= MOST_CELLS_TO_EDIT && (
        <Button
          hint="Replace the program's text with assembly that gives the same cells"
          onClick={edit}
        >
          Edit as assembly
        </Button>
      )}
      {panes.length > 1 && (
        <div class="joined">
          {panes.map((each) => (
            <Button
              key={each}
              pressed={each === pane}
              onClick={() => store.set('intcode', { pane: each })}
            >
              {each}
            </Button>
          ))}
        </div>
      )}
    </div>
  );
  return (
    <Panel title={pane} class="listing-panel" tools={tools}>
      <Shown />
    </Panel>
  );
}

export function IntcodeView(): JSX.Element {
  const { intcode, input } = usePage();
  const { device } = intcode.session.value;
  const hasSource = input.holdsSource.value;
  const inert = input.problem.value !== undefined;
  const classes = [
    intcode.asText.value && 'talks',
    hasSource && 'has-source',
    device && 'has-device',
  ];
  return (
    <div class={['intcode', ...classes].filter(Boolean).join(' ')}>
      <div class="parts" inert={inert}>
        <section class="panel controls" aria-label="Next instruction">
          <Transport />
          <MoveCard />
        </section>
        {device ? (
          <DevicePanel name={device} />
        ) : (
          <Panel title="Memory" class="memory-panel">
            <MemoryGrid />
          </Panel>
        )}
      </div>
      <CodePanel
        panes={[
          ...(hasSource ? ['Source' as const] : []),
          'Disassembly',
          ...(device ? ['Memory' as const] : []),
        ]}
      />
      <div class="parts" inert={inert}>
        <Console />
        <Inspector />
      </div>
    </div>
  );
}
