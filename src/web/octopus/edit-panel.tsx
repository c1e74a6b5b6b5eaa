import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatGrid } from '../../octopus/grid.js';
import { freshSeed } from '../../base/random.js';
import { digitOf } from '../../render/palette.js';
import { Button, Choice, IntegerField, Panel } from '../widgets/controls.js';
import { download } from '../widgets/download.js';
import { gridSource } from '../workspace.js';
import { brush, fillAtRandom, resize, undo, undoStack } from './editing.js';
import { frame } from './state.js';

/** Editing rewrites the grid's text on the page's own thread. */
const LONGEST_SIDE = 2048;
const BRUSHES = [
  [undefined, 'selects'] as const,
  ...Array.from({ length: 10 }, (_, energy) => [energy, `paints ${energy}`] as const),
];

async function save(format: 'txt' | 'png'): Promise<void> {
  if (!frame.value) return;
  const { picture, step } = frame.value;
  const name = `octopus-step-${step}.${format}`;
  if (format === 'txt')
    return download(
      name,
      formatGrid({ ...picture, energy: picture.shades.map(digitOf) }),
      'text/plain',
    );
  const { encodePng } = await import('../../render/png.js');
  download(name, new Uint8Array(encodePng(picture)), 'image/png');
}

export function EditPanel(): JSX.Element {
  const [seed, setSeed] = useState(1);
  const { width = 1, height = 1 } = gridSource.value?.input.grid ?? {};
  const fill = (chosen: number): void => {
    setSeed(chosen);
    fillAtRandom(chosen);
  };
  const setSize = (across: number, down: number): void =>
    resize(Math.min(across, LONGEST_SIDE), Math.min(down, LONGEST_SIDE), seed);
  return (
    <Panel title="Starting grid">
      <div class="bar">
        <Choice<number | undefined>
          label="A click"
          value={brush.value}
          options={BRUSHES}
          onChoose={(energy) => (brush.value = energy)}
        />
        <Button disabled={undoStack.value.length === 0} onClick={undo}>
          Undo
        </Button>
      </div>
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
          value={seed}
          onCommit={(value) => setSeed(Number(value))}
        />
        <Button label="Fill from the seed" onClick={() => fill(seed)}>
          Fill
        </Button>
        <Button onClick={() => fill(freshSeed() % 100_000)}>Shuffle</Button>
      </div>
      <div class="bar">
        <Button onClick={() => save('txt')}>Download grid</Button>
        <Button label="Download PNG" onClick={() => save('png')}>
          PNG
        </Button>
      </div>
    </Panel>
  );
}
