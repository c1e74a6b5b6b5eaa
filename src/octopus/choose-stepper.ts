// The one place that decides what steps a grid. The plain rules take over where a kernel cannot run.
import { supports } from '../base/webassembly.js';
import type { Grid, Size } from './grid.js';
import { SMALL_KERNEL_SIDE, SmallKernel } from './kernel/small.js';
import type { ThreadPool } from './kernel/threads.js';
import { TiledStepper } from './kernel/tiled.js';
import { kernelRecorder, plainRecorder, type WaveRecorder } from './kernel/wave-recorder.js';
import { plainStepper, type Stepper } from './stepper.js';

/** Below this, starting the kernel that records waves takes longer than it saves. */
const FEWEST_RECORDED_CELL_STEPS = 10_000;

const kernelsRun = (): boolean => supports('simd and atomics');

export function chooseStepper(grid: Grid, pool?: ThreadPool): Stepper {
  return (kernelsRun() ? TiledStepper.for(grid, pool) : undefined) ?? plainStepper(grid);
}

/** For `steps` steps whose waves the proof needs to see. */
export function chooseRecorder(grid: Grid, steps: number): WaveRecorder {
  const isWorthIt = grid.energy.length * steps >= FEWEST_RECORDED_CELL_STEPS;
  return (isWorthIt && kernelsRun() ? kernelRecorder(grid) : undefined) ?? plainRecorder(grid);
}

/** The kernel that does whole jobs on grids of this size, if there is one. */
export function chooseSmallKernel({ width, height }: Size): SmallKernel | undefined {
  const fits = width <= SMALL_KERNEL_SIDE && height <= SMALL_KERNEL_SIDE;
  return fits && kernelsRun() ? SmallKernel.shared() : undefined;
}
