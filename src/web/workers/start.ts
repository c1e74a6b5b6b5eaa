/** How to start each kind of worker. The models are given this, so that tests can pass their own. */
export type Workers = Readonly<
  Record<'solver' | 'why' | 'grid' | 'debugger' | 'search', () => Worker>
>;

// The bundler finds a worker by this exact form, so each has its own line.
export const BROWSER_WORKERS: Workers = {
  solver: () => new Worker(new URL('./solver.worker.ts', import.meta.url), { type: 'module' }),
  why: () => new Worker(new URL('./why.worker.ts', import.meta.url), { type: 'module' }),
  grid: () => new Worker(new URL('./grid.worker.ts', import.meta.url), { type: 'module' }),
  debugger: () => new Worker(new URL('./debugger.worker.ts', import.meta.url), { type: 'module' }),
  search: () => new Worker(new URL('./search.worker.ts', import.meta.url), { type: 'module' }),
};
