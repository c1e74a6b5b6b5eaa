import { effect, untracked, type ReadonlySignal } from '@preact/signals';

/** Acts now, and whenever one of the signals changes. */
export function onChange(signals: readonly ReadonlySignal<unknown>[], act: () => void): void {
  effect(() => {
    // Reading a signal subscribes to it.
    for (const each of signals) void each.value;
    untracked(act);
  });
}
