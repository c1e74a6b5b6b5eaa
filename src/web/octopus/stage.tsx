import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Picture } from '../../render/palette.js';
import { Button } from '../widgets/controls.js';
import { reducedMotion } from '../widgets/motion.js';
import { contextFor, useSize } from '../widgets/use-size.js';
import { Projection, WHOLE_GRID } from './camera.js';
import { drawGrid, drawSelection } from './draw.js';
import { brush } from './editing.js';
import { key, PointerGestures, wheel, ZOOM_STEP } from './gestures.js';
import { camera, frame, selected, speed } from './state.js';

const FADE_MS = 140;
const MOST_CELLS_TO_FADE = 900;

export function Stage(): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const shown = useRef<Picture | undefined>(undefined);
  const gestures = useMemo(() => new PointerGestures(), []);
  const size = useSize(canvas);
  const [current, cell] = [frame.value, selected.value];
  const projection = new Projection(
    camera.value,
    current?.picture ?? { width: 1, height: 1 },
    size,
  );

  useLayoutEffect(() => {
    if (!current) return undefined;
    const { picture, story } = current;
    const earlier =
      shown.current?.shades.length === picture.shades.length ? shown.current : picture;
    shown.current = picture;
    const fades =
      earlier !== picture &&
      !reducedMotion.value &&
      speed.value <= 5 &&
      picture.shades.length <= MOST_CELLS_TO_FADE;
    const began = performance.now();
    let request = 0;
    const draw = (): void => {
      const context = contextFor(canvas.current, size);
      if (!context) return;
      const fade = fades ? Math.min(1, (performance.now() - began) / FADE_MS) : 1;
      drawGrid(context, picture, projection, earlier, fade);
      if (cell !== undefined) drawSelection(context, projection, cell, story);
      if (fade < 1) request = requestAnimationFrame(draw);
    };
    draw();
    return () => cancelAnimationFrame(request);
  }, [current, cell, size, camera.value]);

  return (
    <div class="stage">
      <canvas
        ref={canvas}
        class={brush.value !== undefined ? 'painting' : camera.value.zoom > 1 ? 'zoomed' : ''}
        tabIndex={0}
        role="application"
        aria-label="The grid. Arrow keys select a cell, and a digit paints it. Space plays, comma and full stop step."
        onPointerDown={(event) => gestures.down(event, projection)}
        onPointerMove={(event) => gestures.move(event, projection)}
        onPointerUp={(event) => gestures.up(event, projection)}
        onPointerCancel={(event) => gestures.up(event, projection)}
        onWheel={(event) => wheel(event, projection)}
        onKeyDown={(event) => key(event, projection)}
      />
      <div class="zoom">
        <Button label="Zoom in" onClick={() => (camera.value = projection.zoomed(ZOOM_STEP))}>
          +
        </Button>
        <Button label="Zoom out" onClick={() => (camera.value = projection.zoomed(1 / ZOOM_STEP))}>
          −
        </Button>
        <Button label="Fit the grid" onClick={() => (camera.value = WHOLE_GRID)}>
          Fit
        </Button>
      </div>
    </div>
  );
}
