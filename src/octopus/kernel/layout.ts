// Where assemblyscript/tiled.ts keeps a grid, and how a grid gets in and out.
//
// Two planes of lit cells take turns, one for this step and one for the next. Each runs strip by
// strip, a 16-bit word for each row, with an unlit border so that no tile is a special case. The
// levels run band by band, four planes for each tile, in the order in which they are visited.
import type { Grid, Size } from '../grid.js';

const TILE_WIDTH = 16;
const TILE_HEIGHT = 8;
const MOST_BAND_ROWS = 32;
/** Memory before this is for the threads to coordinate. */
const FIRST_FREE = 16_384;

export interface Layout extends Size {
  readonly strips: number;
  readonly tileRows: number;
  readonly bandRows: number;
  readonly bands: number;
  readonly planes: readonly [number, number];
  readonly levelsAt: number;
  readonly bandsAt: number;
  readonly bandBytes: number;
  readonly bytes: number;
}

const toCacheLine = (bytes: number): number => Math.ceil(bytes / 64) * 64;

export function layOut(width: number, height: number): Layout {
  const strips = Math.ceil(width / TILE_WIDTH);
  const tileRows = Math.ceil(height / TILE_HEIGHT);
  const bandRows = Math.ceil(tileRows / Math.ceil(tileRows / MOST_BAND_ROWS));
  const bands = Math.ceil(tileRows / bandRows);
  const planeBytes = toCacheLine(((strips + 2) * (tileRows + 1) + 2) * 16);
  const levelsAt = FIRST_FREE + 2 * planeBytes;
  const bandsAt = levelsAt + bands * strips * bandRows * 64;
  const bandBytes = toCacheLine(32 + strips * 16);
  const planes = [FIRST_FREE, FIRST_FREE + planeBytes] as const;
  const bytes = bandsAt + bands * bandBytes;
  return {
    width,
    height,
    strips,
    tileRows,
    bandRows,
    bands,
    planes,
    levelsAt,
    bandsAt,
    bandBytes,
    bytes,
  };
}

/** Calls `visit` for each run of up to 16 cells, with the index of its word in the levels. */
function forEachRun(
  { width, height }: Grid,
  { strips, bandRows, levelsAt }: Layout,
  visit: (cell: number, length: number, word: number, strip: number, y: number) => void,
): void {
  for (let y = 0; y < height; y++) {
    const tileRow = y >> 3;
    const firstTile = Math.floor(tileRow / bandRows) * strips * bandRows + (tileRow % bandRows);
    for (let strip = 0, x = 0; strip < strips; strip++, x += TILE_WIDTH) {
      const word = levelsAt / 2 + (firstTile + strip * bandRows) * 32 + (y & 7);
      visit(y * width + x, Math.min(TILE_WIDTH, width - x), word, strip, y);
    }
  }
}

/** Writes the levels, and the first wave into the first plane. */
export function pack(grid: Grid, layout: Layout, words: Uint16Array): void {
  const { energy } = grid;
  const wordsInStrip = (layout.tileRows + 1) * TILE_HEIGHT;
  forEachRun(grid, layout, (cell, length, word, strip, y) => {
    // Each number carries two planes, one in each half.
    let low = 0;
    let high = 0;
    for (let x = 0; x < length; x++) {
      const level = energy[cell + x] + 6;
      low |= ((level | (level << 15)) & 0x10001) << x;
      high |= (((level >> 2) | (level << 13)) & 0x10001) << x;
    }
    words[word] = low;
    words[word + 8] = low >>> 16;
    words[word + 16] = high;
    words[word + 24] = high >>> 16;
    const lit = layout.planes[0] / 2 + (strip + 1) * wordsInStrip + TILE_HEIGHT + y;
    words[lit] = low & high & ((low & high) >>> 16);
  });
}

export function unpack(grid: Grid, layout: Layout, words: Uint16Array): void {
  const { energy } = grid;
  forEachRun(grid, layout, (cell, length, word) => {
    const low = words[word] | (words[word + 8] << 16);
    const high = words[word + 16] | (words[word + 24] << 16);
    for (let x = 0; x < length; x++) {
      const halves = ((low >>> x) & 0x10001) | (((high >>> x) & 0x10001) << 2);
      energy[cell + x] = ((halves | (halves >> 15)) & 15) - 6;
    }
  });
}
