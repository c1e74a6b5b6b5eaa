// The colours of every picture, which the page takes over too.
import type { Colour } from './picture.js';

export type ThemeName = 'light' | 'dark';

/** The part that a cell plays in an instruction. */
export type Tone = 'opcode' | 'read-0' | 'read-1' | 'written';

export interface Theme {
  readonly name: ThemeName;
  readonly ground: Colour;
  /** What a cell of memory stands on, and its outline. */
  readonly plate: Colour;
  readonly edge: Colour;
  readonly line: Colour;
  readonly ink: Colour;
  readonly quiet: Colour;
  readonly accent: Colour;
  readonly gold: Colour;
  /** Text on the accent, or on a tone. */
  readonly onAccent: Colour;
  /** Blue, orange and purple stay apart with any colour blindness. */
  readonly tones: Readonly<Record<Tone, Colour>>;
  /** For each shade of an octopus. Lightness alone carries the order of the energies. */
  readonly energies: readonly Colour[];
}

export const DARK: Theme = {
  name: 'dark',
  ground: [5, 9, 20],
  plate: [23, 34, 60],
  edge: [43, 58, 92],
  line: [34, 47, 77],
  ink: [232, 238, 251],
  quiet: [159, 173, 201],
  accent: [104, 184, 224],
  gold: [255, 209, 102],
  onAccent: [6, 16, 31],
  tones: {
    opcode: [232, 238, 251],
    'read-0': [108, 188, 240],
    'read-1': [255, 190, 92],
    written: [240, 163, 220],
  },
  // prettier-ignore
  energies: [
    [255, 226, 130], [11, 19, 43], [15, 30, 62], [19, 42, 82], [22, 56, 103], [24, 72, 123],
    [26, 90, 142], [30, 110, 160], [62, 146, 188], [104, 184, 212], [255, 255, 255], [232, 168, 66],
  ],
};

export const LIGHT: Theme = {
  name: 'light',
  ground: [255, 255, 255],
  plate: [244, 246, 250],
  edge: [211, 218, 231],
  line: [223, 228, 238],
  ink: [20, 28, 46],
  quiet: [81, 93, 117],
  accent: [20, 98, 155],
  gold: [133, 86, 0],
  onAccent: [255, 255, 255],
  tones: {
    opcode: [20, 28, 46],
    'read-0': [11, 99, 168],
    'read-1': [156, 82, 0],
    written: [143, 45, 120],
  },
  // prettier-ignore
  energies: [
    [255, 210, 74], [238, 243, 250], [224, 234, 246], [206, 223, 241], [184, 209, 235], [158, 192, 227],
    [128, 173, 217], [94, 150, 204], [44, 108, 170], [20, 70, 130], [196, 52, 16], [250, 166, 90],
  ],
};

export const themeNamed = (name: ThemeName = 'dark'): Theme => (name === 'light' ? LIGHT : DARK);

/** The colour for text on any colour. */
export function inkOn([red, green, blue]: Colour): Colour {
  const lightness = 0.299 * red + 0.587 * green + 0.114 * blue;
  return lightness < 110 ? [232, 242, 255] : [8, 14, 30];
}
