// What a device has drawn, as a picture or a film.
import type { Scene } from '../../intcode/devices/device.js';
import {
  BLANK,
  boxWith,
  cropped,
  NOWHERE,
  type Box as TileBox,
} from '../../intcode/devices/tiles.js';
import { blankPicture, paste, withInset, type Colour, type Picture } from '../picture.js';
import { captionBand } from '../scenes/caption.js';
import { image, part, type Box } from '../scenes/svg.js';
import type { Theme } from '../theme.js';
import { captionOf, drawScene } from '../tiles.js';
import type { Drawing, Film, FilmFrame, Rasterise } from './film.js';

const MOST_SCENES = 400;
const MOST_TILES = 2 ** 26;
const COMFORTABLE_SIDE = 640;
const LARGEST_TILE = 32;
const MARGIN = 10;
const BAND = 26;
const ROOM_FOR_CHARACTER = 12;
const COLOURS_OF_CAPTION = 16;
const USUAL_FPS = 20;
const LAST_FRAME_MS = 2000;

/** Evenly spaced scenes of a run of any length. When they get too many, every second one goes. */
export class SceneSampler {
  #scenes: Scene[] = [];
  #offered = 0;
  #spacing = 1;

  /** `scene` is called only if this one is kept. */
  offer(scene: () => Scene): void {
    if (this.#offered++ % this.#spacing !== 0) return;
    const kept = scene();
    this.#scenes.push(kept);
    while (
      this.#scenes.length > Math.max(2, Math.min(MOST_SCENES, MOST_TILES / kept.map.tiles.length))
    ) {
      this.#scenes = this.#scenes.filter((_, index) => index % 2 === 0);
      this.#spacing *= 2;
    }
  }

  get scenes(): readonly Scene[] {
    return this.#scenes;
  }
}

/** The scenes, each in the one box that holds them all. */
export function* inOneBox(scenes: readonly Scene[]): Generator<Scene, void, void> {
  const box = scenes
    .map(({ map }) => map)
    .filter(({ width }) => width > 0)
    .reduce(
      (all: TileBox, { left, top, width, height }) =>
        boxWith(boxWith(all, left, top), left + width - 1, top + height - 1),
      NOWHERE,
    );
  for (const scene of scenes) yield { ...scene, map: cropped(scene.map, box) };
}

/** Draws scenes that have these captions: the tiles in a margin, with the score below. */
function painterFor(captions: readonly string[], theme: Theme): (scene: Scene) => Drawing {
  const longest = captions.reduce((a, b) => (b.length > a.length ? b : a));
  const textWidth = longest.length * ROOM_FOR_CHARACTER - 2;
  const bandAt = (x: number, y: number): Box => ({
    x,
    y,
    width: textWidth + MARGIN,
    height: BAND + MARGIN,
  });

  // Each call of the rasteriser takes longer than a frame's tiles, so all captions are drawn in one.
  let sheet: Picture | undefined;
  function pixelsOfCaption(caption: string, ground: Colour, rasterise: Rasterise): Picture {
    const { width, height } = bandAt(0, 0);
    if (!sheet) {
      const parts = captions.map((each, at) =>
        captionBand(bandAt(0, at * height), { caption: each, longest }, theme),
      );
      const box = { x: 0, y: 0, width, height: captions.length * height };
      sheet = rasterise({ ...box, title: '', ground, parts }, box, COLOURS_OF_CAPTION);
    }
    const start = captions.indexOf(caption) * width * height;
    return { ...sheet, height, shades: sheet.shades.subarray(start, start + width * height) };
  }

  return (scene) => {
    const fitting = Math.floor(COMFORTABLE_SIDE / Math.max(1, scene.map.width, scene.map.height));
    const tiles = drawScene(scene, Math.max(1, Math.min(LARGEST_TILE, fitting)), theme);
    const inner = Math.max(tiles.width, textWidth);
    const box = {
      x: MARGIN + ((inner - tiles.width) >> 1),
      y: MARGIN,
      width: tiles.width,
      height: tiles.height,
    };
    const band = bandAt(MARGIN / 2, MARGIN + tiles.height);
    const caption = captionOf(scene);
    const width = inner + 2 * MARGIN;
    const height = tiles.height + 2 * MARGIN + (longest === '' ? 0 : BAND);
    const ground = tiles.palette[BLANK];
    return {
      svg: () => ({
        width,
        height,
        title: `What an Intcode program has drawn on the ${scene.device}`,
        ground,
        parts: [
          ...(tiles.width === 0 ? [] : [part(box, image(tiles, box))]),
          ...(caption === '' ? [] : [captionBand(band, { caption, longest }, theme)]),
        ],
      }),
      pixels(rasterise) {
        const picture = blankPicture(width, height, tiles.palette, BLANK);
        paste(picture, tiles, box.x, box.y);
        if (caption === '') return picture;
        return withInset(picture, pixelsOfCaption(caption, ground, rasterise), band.x, band.y);
      },
    };
  };
}

export function deviceDrawing(scene: Scene, theme: Theme): Drawing {
  return painterFor([captionOf(scene)], theme)(scene);
}

export function deviceFilm(scenes: readonly Scene[], theme: Theme, fps = USUAL_FPS): Film {
  const paint = painterFor([...new Set(scenes.map(captionOf))], theme);
  function* frames(): Generator<FilmFrame, void, void> {
    let left = scenes.length;
    for (const scene of inOneBox(scenes))
      yield { drawing: paint(scene), duration: --left > 0 ? 1000 / fps : LAST_FRAME_MS };
  }
  return { frames: frames(), length: scenes.length };
}
