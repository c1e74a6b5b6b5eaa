import { effect, untracked } from '@preact/signals';
import type { Store } from '../workspace/store.js';
import type { Keeper } from './keeper.js';

/** Positions change with every frame of a play, so they are saved at this pace, and on leaving. */
const SAVE_MS = 300;

/** Saves each change at once, and warns before closing if one is not stored. */
export function keepSaving(store: Store, keeper: Keeper): void {
  let timer: number | undefined;
  let lastChange = store.revisions.past.at(-1)?.workspace;
  const save = (): void => {
    clearTimeout(timer);
    timer = undefined;
    untracked(() => void keeper.save());
  };
  effect(() => {
    const change = store.revisions.past.at(-1)?.workspace;
    // A gesture's later changes wait like positions, since each may be a whole large grid.
    if (change === lastChange) timer ??= window.setTimeout(save, SAVE_MS);
    else save();
    lastChange = change;
  });
  let last = { id: keeper.id.value, now: store.now };
  effect(() => {
    const next = { id: keeper.id.value, now: store.revisions.now };
    if (next.id === last.id) untracked(() => keeper.exchange(last.now, next.now));
    last = next;
  });
  addEventListener('beforeunload', (event) => {
    save();
    if (keeper.isAtRisk) event.preventDefault();
  });
  addEventListener('pagehide', save);
  document.addEventListener('visibilitychange', save);
}
