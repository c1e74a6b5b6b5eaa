import { describe, expect, it } from 'vitest';
import { DEVICES } from '../intcode/devices/catalogue.js';
import { sceneOf } from '../intcode/devices/device.js';
import { BLANK } from '../intcode/devices/tiles.js';
import { deviceDrawing, inOneBox, SceneSampler } from './films/device.js';
import { DARK } from './theme.js';
import { drawScene, drawSceneInTerminal, shrunkScene } from './tiles.js';

const PLAIN = { columns: 80, rows: 24, depth: 1 };

function sceneAfter(name, ...outputs) {
  const device = DEVICES[name].create();
  for (const output of outputs) device.onOutput(output);
  return sceneOf(device, false);
}

describe("a device's picture", () => {
  it('has a letter for each tile, and a space where there is none', () => {
    const scene = sceneAfter('screen', -1, -1, 1, 1, -1, 4, 0, 0, 7);
    expect(drawSceneInTerminal(scene, PLAIN)).toEqual(['# o', ' 7 ']);
  });

  it('shows a robot as it faces', () =>
    expect(drawSceneInTerminal(sceneAfter('painter', 1, 1), PLAIN)).toEqual(['#>']));

  it('draws a ball round, and a wall square', () => {
    const { shades, width } = drawScene(sceneAfter('screen', 0, 0, 4, 1, 0, 1), 10);
    expect(shades[0]).toBe(BLANK);
    expect(shades[5 * width + 5]).toBe(4);
    expect(shades[10]).toBe(1);
  });

  it('keeps a lone ball when it is shrunk', () => {
    const scene = sceneAfter('screen', 0, 0, 1, 99, 99, 1, 51, 51, 4);
    const { map } = shrunkScene(scene, 10, 10);
    expect(map).toMatchObject({ width: 10, height: 10 });
    expect(map.tiles[55]).toBe(4);
  });

  it('has room for a score only if there is one', () => {
    const without = deviceDrawing(sceneAfter('screen', 0, 0, 1), DARK).svg();
    const scored = deviceDrawing(sceneAfter('screen', 0, 0, 1, -1, 0, 12), DARK).svg();
    expect(scored.height).toBeGreaterThan(without.height);
  });
});

describe('the scenes of a film', () => {
  it('are at most 400, evenly spaced from the first', () => {
    const sampler = new SceneSampler();
    for (let score = 0; score < 3000; score++)
      sampler.offer(() => sceneAfter('screen', 0, 0, 1, -1, 0, score));
    const scores = sampler.scenes.map(({ score }) => score);
    expect(scores).toEqual(Array.from({ length: 375 }, (_, at) => 8 * at));
  });

  it('all have the box that holds each of them', () => {
    const scenes = [
      sceneAfter('screen', -2, 1, 1),
      sceneAfter('screen'),
      sceneAfter('screen', 3, 4, 1),
    ];
    const boxed = [...inOneBox(scenes)];
    expect(boxed).toHaveLength(3);
    for (const { map } of boxed)
      expect(map).toMatchObject({ left: -2, top: 1, width: 6, height: 4 });
  });
});
