import type { Grid } from '../../octopus/grid.js';
import {
  threadsWorthUsing,
  type SharedGrid,
  type ThreadPool,
} from '../../octopus/kernel/threads.js';
import type { Driver } from './driver.js';

/** False once a browser has refused to post shared memory, as WebKitGTK does. */
let canShareMemory = globalThis.crossOriginIsolated;

function startWorker(grid: SharedGrid, driver: Driver): void {
  if (!canShareMemory) return;
  const worker = new Worker(new URL('./pool.worker.ts', import.meta.url), { type: 'module' });
  worker.onerror = (event) => {
    event.preventDefault();
    driver.fail(new Error('a helper thread failed'));
  };
  try {
    worker.postMessage(grid);
  } catch (error) {
    if (!(error instanceof DOMException && error.name === 'DataCloneError')) throw error;
    // The leader does not wait for a worker that never comes, so it steps the kernel alone.
    canShareMemory = false;
    worker.terminate();
  }
}

/** Worker threads for a large grid, as far as the browser and the page's host allow them. */
export function poolFor(grid: Grid, driver: Driver): ThreadPool {
  return {
    get threads() {
      return canShareMemory ? threadsWorthUsing(grid, navigator.hardwareConcurrency) : 1;
    },
    startWorker: (shared) => startWorker(shared, driver),
  };
}
