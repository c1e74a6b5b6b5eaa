import type { JSX } from 'preact';
import { freshSeed } from '../../base/random.js';
import { formatGrid } from '../../octopus/grid.js';
import { usePage } from '../page.js';
import { Button, Panel } from '../widgets/controls.js';
import { download } from '../widgets/download.js';
import { IntegerField } from '../widgets/integer-field.js';
import { fillAtRandom, resizeGrid } from './editing.js';

/** Editing rewrites the grid's text on the page's own thread. */
const LONGEST_SIDE = 2048;

export function EditPanel(): JSX.Element {
  const { octopus, store } = usePage();
  const grid = octopus.grid.value;
  const { width, height } = grid;
  const setSize = (across: number, down: number): void =>
    resizeGrid(store, Math.min(across, LONGEST_SIDE), Math.min(down, LONGEST_SIDE));
  const save = (): void => download('octopus-start.txt', formatGrid(grid), 'text/plain');
  return (
    <Panel
      title="Starting grid"
      class="edit-panel"
      tools={
        <Button label="Download the starting grid" onClick={save}>
          Download
        </Button>
      }
    >
      <div class="bar">
        <IntegerField
          label="Width"
          least={1}
          most={LONGEST_SIDE}
          value={width}
          onCommit={(side) => setSize(Number(side), height)}
        />
        <IntegerField
          label="Height"
          least={1}
          most={LONGEST_SIDE}
          value={height}
          onCommit={(side) => setSize(width, Number(side))}
        />
      </div>
      <div class="bar">
        <IntegerField
          label="Seed"
          least={0}
          most={Number.MAX_SAFE_INTEGER}
          value={octopus.seed.value}
          onCommit={(seed) => fillAtRandom(store, Number(seed))}
        />
        <Button onClick={() => fillAtRandom(store, freshSeed() % 100_000)}>Shuffle</Button>
      </div>
    </Panel>
  );
}
