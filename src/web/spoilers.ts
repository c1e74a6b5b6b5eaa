import { signal } from '@preact/signals';

const KEY = 'stepscope.noSpoilers';

function remembered(): boolean {
  try {
    return localStorage.getItem(KEY) === 'true';
  } catch {
    return false;
  }
}

export const noSpoilers = signal(remembered());

export function chooseNoSpoilers(choice: boolean): void {
  noSpoilers.value = choice;
  try {
    localStorage.setItem(KEY, String(choice));
  } catch {
    // Storage is blocked, so the choice lasts as long as the link does.
  }
}
