import type { Scene } from '../intcode/devices/device.js';
import { boxWith, cropped, NOWHERE, type Box } from '../intcode/devices/tiles.js';

const MOST_SCENES = 400;
const MOST_TILES = 2 ** 26;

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
      (all: Box, { left, top, width, height }) =>
        boxWith(boxWith(all, left, top), left + width - 1, top + height - 1),
      NOWHERE,
    );
  for (const scene of scenes) yield { ...scene, map: cropped(scene.map, box) };
}
