// The bundler puts these files beside the page. They are fetched only for a PNG or a GIF.
import latin from '@fontsource/jetbrains-mono/files/jetbrains-mono-latin-400-normal.woff2?url&no-inline';
import latinBold from '@fontsource/jetbrains-mono/files/jetbrains-mono-latin-700-normal.woff2?url&no-inline';
import latinExt from '@fontsource/jetbrains-mono/files/jetbrains-mono-latin-ext-400-normal.woff2?url&no-inline';
import latinExtBold from '@fontsource/jetbrains-mono/files/jetbrains-mono-latin-ext-700-normal.woff2?url&no-inline';
import greek from '@fontsource/jetbrains-mono/files/jetbrains-mono-greek-400-normal.woff2?url&no-inline';
import greekBold from '@fontsource/jetbrains-mono/files/jetbrains-mono-greek-700-normal.woff2?url&no-inline';
import cyrillic from '@fontsource/jetbrains-mono/files/jetbrains-mono-cyrillic-400-normal.woff2?url&no-inline';
import cyrillicBold from '@fontsource/jetbrains-mono/files/jetbrains-mono-cyrillic-700-normal.woff2?url&no-inline';
import wasm from '@resvg/resvg-wasm/index_bg.wasm?url';
import { Rasteriser } from '../../render/files/rasteriser.js';

async function bytesAt(address: string): Promise<Uint8Array<ArrayBuffer>> {
  const response = await fetch(address);
  if (!response.ok) throw new Error('a file that it needs did not load');
  return new Uint8Array(await response.arrayBuffer());
}

export async function loadRasteriser(): Promise<Rasteriser> {
  const others = [latinExt, latinExtBold, greek, greekBold, cyrillic, cyrillicBold];
  const [code, latinFonts, otherFonts] = await Promise.all([
    bytesAt(wasm),
    Promise.all([latin, latinBold].map(bytesAt)),
    Promise.all(others.map(bytesAt)),
  ]);
  return Rasteriser.load({ wasm: code, latinFonts, otherFonts });
}
