import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Scene } from '../../../intcode/devices/device.js';
import { toRgba } from '../../../render/picture.js';
import { drawScene, shrunkScene } from '../../../render/tiles.js';
import { usePage } from '../../page.js';
import { moveByArrow } from '../../widgets/arrow-keys.js';
import { useSize } from '../../widgets/use-size.js';

const LARGEST_TILE = 36;

export function DevicePicture({ scene }: { scene: Scene | undefined }): JSX.Element {
  const { device, intcode } = usePage();
  const hasEnded = intcode.view.value?.hasEnded;
  const stage = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const room = useSize(stage);
  const { left = 0, top = 0, width = 0, height = 0 } = scene?.map ?? {};
  const fitting =
    Math.min(LARGEST_TILE, room.width / width, room.height / height) * devicePixelRatio;
  // Whole pixels keep the tiles sharp. Only a picture too large for that is scaled by the browser.
  const pixels = Math.max(1, Math.floor(fitting));
  const tile = Math.min(pixels, fitting) / devicePixelRatio;
  const selected = device.selected.value;

  useLayoutEffect(() => {
    if (!scene || !canvas.current || width === 0 || room.width === 0) return;
    const picture = drawScene(
      fitting < 1 ? shrunkScene(scene, room.width / 2, room.height / 2) : scene,
      pixels,
    );
    Object.assign(canvas.current, { width: picture.width, height: picture.height });
    canvas.current
      .getContext('2d')
      ?.putImageData(new ImageData(toRgba(picture), picture.width), 0, 0);
  }, [scene, fitting]);

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === 'Escape') device.select(undefined);
    if (!event.shiftKey && device.controls) return;
    const from = selected ? (selected.y - top) * width + (selected.x - left) : 0;
    const to = moveByArrow(event, from, width, width * height, 1);
    if (to !== undefined && width > 0)
      device.select({ x: left + (to % width), y: top + Math.floor(to / width) });
  };
  const onClick = ({ offsetX, offsetY }: MouseEvent): void => {
    const x = left + Math.floor(offsetX / tile);
    const y = top + Math.floor(offsetY / tile);
    device.select(selected?.x === x && selected.y === y ? undefined : { x, y });
  };
  const inPixels = (tiles: number): string => `${tiles * tile}px`;

  return (
    <div
      ref={stage}
      class="device-stage"
      role="application"
      data-takes-keys
      aria-label="The device's picture. Arrow keys play; with Shift, they select a tile."
      tabIndex={0}
      onKeyDown={onKeyDown}
    >
      {width === 0 ? (
        <p>{hasEnded ? 'Nothing was drawn.' : 'Nothing is drawn yet. Press Play or Run.'}</p>
      ) : (
        <div style={{ width: inPixels(width), height: inPixels(height) }}>
          <canvas ref={canvas} onClick={onClick} />
          {selected && (
            <span
              class="selected-tile"
              style={{
                left: inPixels(selected.x - left),
                top: inPixels(selected.y - top),
                width: inPixels(1),
                height: inPixels(1),
              }}
            />
          )}
        </div>
      )}
    </div>
  );
}
