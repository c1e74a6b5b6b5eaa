// What a new tab takes over from the others.
const NO_SPOILERS = 'stepscope.noSpoilers';

export function prefersNoSpoilers(): boolean {
  try {
    return localStorage.getItem(NO_SPOILERS) === 'true';
  } catch {
    return false;
  }
}

export function preferNoSpoilers(choice: boolean): void {
  try {
    localStorage.setItem(NO_SPOILERS, String(choice));
  } catch {
    // Storage is blocked, which the page has said already.
  }
}
