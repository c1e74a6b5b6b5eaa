import type { JobsName } from './solver.worker.js';

/** How to start each kind of worker. The models are given this, so that tests can pass their own. */
export type Workers = Readonly<
  Record<'solver' | 'why' | 'grid' | 'debugger' | 'decompiler' | 'search' | 'picture', () => Worker>
>;

// The bundler finds a worker by this exact form, so each script has its own line.
function startSolver(name: JobsName): Worker {
  return new Worker(new URL('./solver.worker.ts', import.meta.url), { type: 'module', name });
}

export const BROWSER_WORKERS: Workers = {
  solver: () => startSolver('solver'),
  grid: () => startSolver('grid'),
  search: () => startSolver('search'),
  why: () => new Worker(new URL('./why.worker.ts', import.meta.url), { type: 'module' }),
  picture: () => new Worker(new URL('./picture.worker.ts', import.meta.url), { type: 'module' }),
  decompiler: () =>
    new Worker(new URL('./decompiler.worker.ts', import.meta.url), { type: 'module' }),
  debugger: () => new Worker(new URL('./debugger.worker.ts', import.meta.url), { type: 'module' }),
};
