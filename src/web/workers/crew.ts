import type { Grid } from '../../octopus/grid.js';
import { threadsWorthUsing, type Crew } from '../../octopus/kernel/tiled.js';
import type { Driver } from './drive.js';

/** Helper threads for a large grid, where the page's host allows shared memory. */
export function crewFor(grid: Grid, driver: Driver): Crew | undefined {
  if (!crossOriginIsolated) return undefined;
  return {
    threads: threadsWorthUsing(grid, navigator.hardwareConcurrency),
    assign(assignment) {
      const worker = new Worker(new URL('./helper.worker.ts', import.meta.url), { type: 'module' });
      worker.onerror = (event) => {
        event.preventDefault();
        driver.fail(new Error('a helper thread failed'));
      };
      worker.postMessage(assignment);
    },
  };
}
