// Which steps the chart covers, and their flashes.
import { computed, effect, signal, untracked } from '@preact/signals';
import { Background } from '../workers/background.js';
import { gridSource } from '../workspace.js';
import { landmark } from './landmark.js';
import { place } from './state.js';

const FEWEST_STEPS = 120;
const MOST_STEPS = 1500;
/** About a second's work. */
const MOST_CELL_STEPS = 5e8;

/** The chart reaches a little past the landmark. Later steps come in pages of the same length. */
export const span = computed(() => {
  const { step = 0n, period = 0n } = landmark.value ?? {};
  const wanted = Math.ceil((Number(step) * 1.1 + Math.min(Number(period), 200)) / 20) * 20;
  const affordable = Math.floor(
    MOST_CELL_STEPS / (gridSource.value?.input.grid.energy.length ?? 1),
  );
  return Math.max(FEWEST_STEPS, Math.min(wanted, affordable, MOST_STEPS));
});

export const pageStart = computed(
  () => ((place.value.step - 1n) / BigInt(span.value)) * BigInt(span.value),
);

/** The flashes in each step after `pageStart`. */
export const flashes = signal<readonly number[]>([]);

const charting = new Background('Charting');
let latestRequest = 0;

effect(() => {
  const grid = gridSource.value?.input.grid;
  if (grid) untracked(() => void charting.run((engine) => engine.loadGrid(grid)));
});

effect(() => {
  const [start, count, request] = [pageStart.value, span.value, ++latestRequest];
  if (!gridSource.value) return;
  untracked(() => {
    flashes.value = [];
    void charting
      .run((engine) => engine.flashesAfter(start, count))
      .then((counts) => request === latestRequest && (flashes.value = counts ?? []));
  });
});
