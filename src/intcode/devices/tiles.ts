// What a device has drawn. Coordinates come from the program, so the picture grows in any direction.

/** The picture's limit, across and down. */
export const LONGEST_SIDE = 4096;
/** A tile is a digit. This stands where nothing was drawn. */
export const BLANK = 10;

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** A tile for each place in a box, row after row. */
export interface TileMap extends Box {
  readonly tiles: Uint8Array;
}

export const NOWHERE: Box = { left: 0, top: 0, width: 0, height: 0 };

const holds = ({ left, top, width, height }: Box, x: number, y: number): boolean =>
  x >= left && x - left < width && y >= top && y - top < height;

export function tileAt(map: TileMap, x: number, y: number): number {
  return holds(map, x, y) ? map.tiles[(y - map.top) * map.width + (x - map.left)] : BLANK;
}

/** The smallest box that holds `box` and a place. */
export function boxWith(box: Box, x: number, y: number): Box {
  if (box.width === 0) return { left: x, top: y, width: 1, height: 1 };
  const left = Math.min(box.left, x);
  const top = Math.min(box.top, y);
  return {
    left,
    top,
    width: Math.max(box.left - left + box.width, x - left + 1),
    height: Math.max(box.top - top + box.height, y - top + 1),
  };
}

/** The same tiles, as seen through another box. */
export function cropped(map: TileMap, { left, top, width, height }: Box): TileMap {
  const tiles = new Uint8Array(width * height).fill(BLANK);
  const across = map.left - left;
  const down = map.top - top;
  const from = Math.max(0, across);
  const to = Math.min(width, across + map.width);
  for (let y = Math.max(0, down); from < to && y < Math.min(height, down + map.height); y++) {
    const row = (y - down) * map.width - across;
    tiles.set(map.tiles.subarray(row + from, row + to), y * width + from);
  }
  return { left, top, width, height, tiles };
}

export class Tiles {
  /** Hears of each tile that is drawn. */
  onDraw: ((x: number, y: number) => void) | undefined;
  #drawn = NOWHERE;
  /** It has spare room around what is drawn, so that growing by a row does not copy all. */
  #room: TileMap = { ...NOWHERE, tiles: new Uint8Array(0) };

  get bytes(): number {
    return this.#room.tiles.length;
  }

  at(x: number, y: number): number {
    return tileAt(this.#room, x, y);
  }

  /** False if the picture would pass its limit, and then nothing has changed. */
  draw(x: number, y: number, tile: number): boolean {
    if (!holds(this.#drawn, x, y)) {
      const drawn = boxWith(this.#drawn, x, y);
      if (Math.max(drawn.width, drawn.height) > LONGEST_SIDE) return false;
      this.#drawn = drawn;
      if (!holds(this.#room, x, y)) this.#room = cropped(this.#room, withMargin(drawn));
    }
    const { left, top, width, tiles } = this.#room;
    tiles[(y - top) * width + (x - left)] = tile;
    this.onDraw?.(x, y);
    return true;
  }

  /** A copy of what is drawn. With a place, its box also holds that. */
  toMap(also?: { readonly x: number; readonly y: number }): TileMap {
    return cropped(this.#room, also ? boxWith(this.#drawn, also.x, also.y) : this.#drawn);
  }

  clone(): Tiles {
    const copy = new Tiles();
    copy.#drawn = this.#drawn;
    copy.#room = this.toMap();
    return copy;
  }
}

function withMargin({ left, top, width, height }: Box): Box {
  const across = 8 + (width >> 3);
  const down = 8 + (height >> 3);
  const x = Math.max(left - across, Number.MIN_SAFE_INTEGER);
  const y = Math.max(top - down, Number.MIN_SAFE_INTEGER);
  return { left: x, top: y, width: width + 2 * across, height: height + 2 * down };
}
