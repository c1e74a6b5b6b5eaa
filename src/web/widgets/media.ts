import { signal, type ReadonlySignal } from '@preact/signals';

function watchMedia(query: string): ReadonlySignal<boolean> {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.addEventListener('change', () => (matches.value = media.matches));
  return matches;
}

export const reducedMotion = watchMedia('(prefers-reduced-motion: reduce)');
export const darkScheme = watchMedia('(prefers-color-scheme: dark)');
/** A phone, held either way. */
export const smallScreen = watchMedia('(width < 760px), (height < 500px)');
/** The header's buttons do not fit on one line. */
export const narrowScreen = watchMedia('(width < 1000px)');
