import { signal, type ReadonlySignal } from '@preact/signals';

function watchMedia(query: string): ReadonlySignal<boolean> {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.addEventListener('change', () => (matches.value = media.matches));
  return matches;
}

export const reducedMotion = watchMedia('(prefers-reduced-motion: reduce)');
export const darkScheme = watchMedia('(prefers-color-scheme: dark)');
/** A phone, held either way. The style sheets have the same query. */
export const smallScreen = watchMedia('(width < 760px), (height < 500px)');
