// The page has the colours of the pictures.
import { computed, effect } from '@preact/signals';
import { toCss } from '../../render/picture.js';
import { DARK, LIGHT } from '../../render/theme.js';
import { darkScheme } from './media.js';

export const theme = computed(() => (darkScheme.value ? DARK : LIGHT));

/** Gives the style sheets a property for each colour, such as `--ink`. */
export function applyTheme(): void {
  effect(() => {
    const { ground, plate, edge, line, ink, quiet, accent, gold, onAccent, tones } = theme.value;
    const colours = {
      ground,
      plate,
      'plate-edge': edge,
      line,
      ink,
      quiet,
      accent,
      gold,
      'on-accent': onAccent,
      ...tones,
    };
    for (const [name, colour] of Object.entries(colours))
      document.documentElement.style.setProperty(`--${name}`, toCss(colour));
  });
}
