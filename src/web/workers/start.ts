// The bundler finds a worker by this exact form, so each has its own line.
export const startSolverWorker = (): Worker =>
  new Worker(new URL('./solver.worker.ts', import.meta.url), { type: 'module' });
export const startWhyWorker = (): Worker =>
  new Worker(new URL('./why.worker.ts', import.meta.url), { type: 'module' });
export const startGridWorker = (): Worker =>
  new Worker(new URL('./grid.worker.ts', import.meta.url), { type: 'module' });
export const startDebuggerWorker = (): Worker =>
  new Worker(new URL('./debugger.worker.ts', import.meta.url), { type: 'module' });
export const startSearchWorker = (): Worker =>
  new Worker(new URL('./search.worker.ts', import.meta.url), { type: 'module' });
