import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Rasteriser } from '../../render/files/rasteriser.js';
import { EXIT, Failure } from '../exit.js';

export async function loadRasteriser(): Promise<Rasteriser> {
  const { resolve } = createRequire(import.meta.url);
  const fontsOf = (subset: string): Uint8Array[] =>
    [400, 700].map((weight) =>
      readFileSync(
        resolve(`@fontsource/jetbrains-mono/files/jetbrains-mono-${subset}-${weight}-normal.woff2`),
      ),
    );
  const files = {
    wasm: readFileSync(resolve('@resvg/resvg-wasm/index_bg.wasm')),
    latinFonts: fontsOf('latin'),
    otherFonts: ['latin-ext', 'greek', 'cyrillic'].flatMap(fontsOf),
  };
  return Rasteriser.load(files).catch(() => {
    throw new Failure(
      'a .png or a .gif needs WebAssembly, which this system refuses; an .svg does not',
      EXIT.refused,
    );
  });
}
