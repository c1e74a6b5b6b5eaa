// Sets a grid up as a mistaken solver sees it: its extent, and each cell's neighbours.
import type { Grid, Size } from '../../octopus/grid.js';
import type { Cave } from './cascades.js';
import type { Stepping } from './solver-model.js';

/** Above this, neighbours are worked out each time, since their lists would fill memory. */
const MOST_LISTED_CELLS = 10_000;

const BORDERS: Partial<Record<Stepping['extent'], number>> = {
  'live border': 1,
  'border charged by flashes': 1,
};

function neighbourAt(
  { width, height }: Size,
  x: number,
  y: number,
  { outside, unreached, transposes }: Stepping,
): number {
  const index = y * width + x;
  if (outside === 'flat' && index >= 0) {
    x = index % width;
    y = Math.floor(index / width);
  } else if (outside === 'clamped') {
    x = Math.max(0, Math.min(width - 1, x));
    y = Math.max(0, Math.min(height - 1, y));
  } else if (outside === 'wraps') {
    x = (x + width) % width;
    y = (y + height) % height;
  }
  if (x < 0 && (outside === 'negative wraps' || outside === 'negative columns wrap')) x += width;
  if (y < 0 && (outside === 'negative wraps' || outside === 'negative rows wrap')) y += height;
  if (transposes) [x, y] = [y, x];
  const isOn = {
    top: y === 0,
    left: x === 0,
    bottom: y === height - 1,
    right: x === width - 1,
    'first cell': x + y === 0,
  };
  return x < 0 || y < 0 || x >= width || y >= height || unreached.some((side) => isOn[side])
    ? -1
    : y * width + x;
}

export function caveFor(grid: Grid, stepping: Stepping): Cave {
  const { extent, offsets, flashesAt, reset } = stepping;
  const border = BORDERS[extent] ?? 0;
  const width =
    grid.width + 2 * border - Number(extent === 'last column lost' || extent === 'both lost');
  const height =
    grid.height + 2 * border - Number(extent === 'last row lost' || extent === 'both lost');
  const energy = new Int32Array(width * height);
  const idle: number[] = [];
  for (let cell = 0; cell < energy.length; cell++) {
    const x = (cell % width) - border;
    const y = Math.floor(cell / width) - border;
    if (x >= 0 && y >= 0 && x < grid.width && y < grid.height)
      energy[cell] = grid.energy[y * grid.width + x];
    else if (extent === 'border charged by flashes') idle.push(cell);
  }

  const inner = offsets.map(([dx, dy]) => dy * width + dx);
  const neighboursOf = (cell: number): number[] => {
    const x = cell % width;
    const y = Math.floor(cell / width);
    const isInner = x > 1 && y > 1 && x < width - 2 && y < height - 2 && !stepping.transposes;
    if (isInner) return inner.map((offset) => cell + offset);
    return offsets
      .map(([dx, dy]) => neighbourAt({ width, height }, x + dx, y + dy, stepping))
      .filter((at) => at >= 0);
  };
  const lists =
    energy.length <= MOST_LISTED_CELLS
      ? Array.from(energy, (_, cell) => neighboursOf(cell))
      : undefined;
  const around = lists ? (cell: number) => lists[cell] : neighboursOf;
  return {
    energy,
    flashesAt,
    reset,
    around,
    idle,
    marks: new Uint8Array(energy.length),
    firstWave: 0,
  };
}
