// Where the octopus view stands, and the moves that change that.
import { batch, effect, signal, untracked } from '@preact/signals';
import { within, type Position } from '../link.js';
import { Player } from '../widgets/motion.js';
import { Background } from '../workers/background.js';
import type { GridFrame, GridPlace } from '../workers/grid-frames.js';
import { gridSource, view } from '../workspace.js';
import { WHOLE_GRID, type Camera } from './camera.js';

export const frame = signal<GridFrame | undefined>(undefined);
/** Where the view is going. The frame follows when the worker has made it. */
export const place = signal<GridPlace>({ step: 0n, wave: 0 });
export const selected = signal<number | undefined>(undefined);
export const camera = signal<Camera>(WHOLE_GRID);
export const byWave = signal(false);
/** No cell flashes in two steps running, so at 5 a second the field flashes under 3 times. */
export const speed = signal(5);

const stepping = new Background('Stepping');
let latestRequest = 0;

/** Resolves to whether the view got there. */
export async function goTo(step: bigint, wave = 0): Promise<boolean> {
  const request = ++latestRequest;
  const goal = (place.value = { step: step < 0n ? 0n : step, wave });
  const made = await stepping.run((engine) => engine.frame(goal, selected.peek()));
  if (request !== latestRequest) return true;
  batch(() => {
    frame.value = made ?? frame.value;
    place.value = { step: frame.value?.step ?? 0n, wave: frame.value?.wave ?? 0 };
  });
  return made !== undefined;
}

export function nextStep(): Promise<boolean> {
  const { step, wave } = place.value;
  return goTo(wave > 0 ? step : step + 1n);
}

export const previousStep = (): Promise<boolean> => goTo(place.value.step - 1n);

/** A wave past the last one stands for the end of the step. */
export function nextWave(): Promise<boolean> {
  const { step, wave } = place.value;
  return wave > 0 ? goTo(step, wave + 1) : goTo(step + 1n, 1);
}

export function previousWave(): Promise<boolean> {
  const { step, wave } = place.value;
  const earlier = wave > 0 ? wave - 1 : (frame.value?.waves ?? 0);
  return earlier > 0 ? goTo(step, earlier) : previousStep();
}

export function select(cell: number | undefined): void {
  selected.value = cell;
  void goTo(place.value.step, place.value.wave);
}

export const player = new Player(
  () => speed.value,
  () => (byWave.value ? nextWave() : nextStep()),
);

export function position(): Position {
  const { step, wave } = place.value;
  const { zoom, x, y } = camera.value;
  const [percent, across, down] = [zoom * 100, x * 1e6, y * 1e6].map((value) =>
    BigInt(Math.round(value)),
  );
  const cell = selected.value === undefined ? undefined : BigInt(selected.value);
  return {
    step,
    wave: BigInt(wave) || undefined,
    cell,
    ...(zoom > 1 && { zoom: percent, x: across, y: down }),
  };
}

effect(() => {
  const { input, link } = gridSource.value ?? {};
  if (!input) return;
  untracked(() => {
    const { grid } = input;
    const { step = 0n, wave, cell, zoom, x, y } = link?.position ?? {};
    const isSameSize =
      grid.width === frame.value?.picture.width && grid.height === frame.value.picture.height;
    player.pause();
    if (link || !isSameSize) {
      frame.value = undefined;
      selected.value = within(cell, 0, grid.energy.length - 1);
      const [across = 5e5, down = 5e5] = [within(x, 0, 1e6), within(y, 0, 1e6)];
      camera.value = {
        zoom: (within(zoom, 100, 1e10) ?? 100) / 100,
        x: across / 1e6,
        y: down / 1e6,
      };
    }
    void stepping.run((engine) => engine.loadGrid(grid));
    void goTo(step, within(wave, 0)).then((arrived) => arrived || goTo(0n));
  });
});

effect(() => void (view.value !== 'octopus' && player.pause()));
