import { allocateMemory } from '../../base/webassembly.js';
import { copyGrid, type Grid } from '../grid.js';
import { waves, type Rules } from '../rules.js';
import { WAVES_KERNEL } from './binaries.generated.js';
import { kernelFor } from './binaries.js';

export interface FlashListener {
  add(cell: number, step: number, wave: number): void;
}

/** Steps a grid, and tells the wave in which each cell flashed. */
export interface WaveRecorder {
  /** Takes the step that has this number, and counts its flashes. */
  step(number: number, listener: FlashListener): number;
  grid(): Grid;
}

const WALL = 0x80;

/** Drives assemblyscript/waves.ts; undefined if there is no memory for it. */
export function kernelRecorder(
  { width, height, energy }: Grid,
  rules: Rules,
): WaveRecorder | undefined {
  const stride = width + 2;
  const size = Math.ceil(((height + 2) * stride) / 16) * 16;
  const memory = allocateMemory((rules.wrap ? 13 : 9) * size);
  if (!memory) return undefined;
  const kernel = kernelFor<{ step(...layout: number[]): number }>(WAVES_KERNEL, rules, memory);
  const cells = new Uint8Array(memory.buffer, 0, size).fill(WALL);
  const places = new Int32Array(memory.buffer, size, size);
  const waveNumbers = new Int32Array(memory.buffer, 5 * size, size);
  const rowAt = (y: number): number => (y + 1) * stride + 1;
  for (let y = 0; y < height; y++) cells.set(energy.subarray(y * width, (y + 1) * width), rowAt(y));
  if (rules.wrap) {
    const across = new Int32Array(memory.buffer, 9 * size, size);
    const join = (x: number, y: number): void => {
      across[rowAt(y) + x] = rowAt((y + height) % height) + ((x + width) % width);
    };
    for (let x = -1; x <= width; x++) for (const y of [-1, height]) join(x, y);
    for (let y = 0; y < height; y++) for (const x of [-1, width]) join(x, y);
  }

  return {
    step(number, listener) {
      const flashes = kernel.step(
        size,
        stride,
        places.byteOffset,
        waveNumbers.byteOffset,
        9 * size,
      );
      for (let flash = 0, y = 0, rowStart = rowAt(0); flash < flashes; flash++) {
        for (; places[flash] >= rowStart + stride; rowStart += stride) y++;
        listener.add(y * width + places[flash] - rowStart, number, waveNumbers[flash]);
      }
      return flashes;
    },
    grid() {
      const grid = { width, height, energy: new Uint8Array(width * height) };
      for (let y = 0; y < height; y++)
        grid.energy.set(cells.subarray(rowAt(y), rowAt(y) + width), y * width);
      return grid;
    },
  };
}

export function plainRecorder(start: Grid, rules: Rules): WaveRecorder {
  const grid = copyGrid(start);
  return {
    step(number, listener) {
      const all = [...waves(grid, rules)];
      all.forEach((wave, index) => wave.forEach((cell) => listener.add(cell, number, index + 1)));
      return all.reduce((flashes, wave) => flashes + wave.length, 0);
    },
    grid: () => grid,
  };
}
