// A tab holds a lock on the work that it has open, so that no other tab writes to that.

/** The page before a reload may hold its lock for a moment longer. */
const PATIENCE_MS = 400;
const PREFIX = 'stepscope.work.';

export type Release = () => void;

/** Undefined if another tab has the work, or if the browser has no locks to tell by. */
export function claim(id: string): Promise<Release | undefined> {
  if (!('locks' in navigator)) return Promise.resolve(undefined);
  return new Promise((resolve) => {
    const hold = (): Promise<void> => new Promise((release) => resolve(release));
    navigator.locks
      .request(PREFIX + id, { signal: AbortSignal.timeout(PATIENCE_MS) }, hold)
      .catch(() => resolve(undefined));
  });
}

/** The work that some tab has open, this one included. */
export async function claimed(): Promise<Set<string>> {
  const { held = [] } = 'locks' in navigator ? await navigator.locks.query() : {};
  return new Set(held.map(({ name = '' }) => name.slice(PREFIX.length)));
}
