// What the pointer and the keys do on the grid.
import { moveByArrow } from '../widgets/arrow-keys.js';
import type { Projection } from './camera.js';
import { brush, paint, undo } from './editing.js';
import {
  camera,
  nextStep,
  nextWave,
  player,
  previousStep,
  previousWave,
  select,
  selected,
} from './state.js';

const CLICK_SLACK = 5;
export const ZOOM_STEP = 1.5;

export class PointerGestures {
  readonly #pointers = new Map<number, readonly [number, number]>();
  #travel = 0;
  #painted: number | undefined;

  down(event: PointerEvent, projection: Projection): void {
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    this.#pointers.set(event.pointerId, [event.offsetX, event.offsetY]);
    this.#travel = this.#pointers.size > 1 ? Infinity : 0;
    this.#painted = undefined;
    this.move(event, projection);
  }

  move({ pointerId, offsetX: x, offsetY: y }: PointerEvent, projection: Projection): void {
    const last = this.#pointers.get(pointerId);
    if (!last) return;
    const other = [...this.#pointers].find(([id]) => id !== pointerId)?.[1];
    this.#pointers.set(pointerId, [x, y]);
    this.#travel += Math.hypot(x - last[0], y - last[1]);
    if (other) {
      const pinch =
        Math.hypot(x - other[0], y - other[1]) / Math.hypot(last[0] - other[0], last[1] - other[1]);
      camera.value = projection.zoomed(pinch || 1, ...other);
    } else if (brush.value === undefined) {
      camera.value = projection.panned(x - last[0], y - last[1]);
    } else {
      const cell = projection.cellAt(x, y);
      if (cell === undefined || cell === this.#painted) return;
      paint(cell, brush.value, this.#painted !== undefined);
      this.#painted = cell;
    }
  }

  up({ pointerId, offsetX, offsetY, type }: PointerEvent, projection: Projection): void {
    const isClick =
      this.#pointers.delete(pointerId) && type === 'pointerup' && this.#travel < CLICK_SLACK;
    if (isClick && brush.value === undefined) select(projection.cellAt(offsetX, offsetY));
  }
}

export function wheel(event: WheelEvent, projection: Projection): void {
  // With the whole grid in view, scrolling down still scrolls the page.
  if (event.deltaY > 0 && camera.value.zoom === 1) return;
  event.preventDefault();
  camera.value = projection.zoomed(
    Math.exp(-event.deltaY / (event.deltaMode ? 20 : 400)),
    event.offsetX,
    event.offsetY,
  );
}

export function key(event: KeyboardEvent, projection: Projection): void {
  const { width, height } = projection.grid;
  const cell = selected.value;
  const moved = moveByArrow(event, cell ?? 0, width, width * height);
  if (moved !== undefined) {
    select(cell === undefined ? 0 : moved);
    camera.value = projection.showing(cell === undefined ? 0 : moved);
    return;
  }
  const actions: Record<string, (() => unknown) | undefined> = {
    ' ': () => player.toggle(),
    '.': nextStep,
    ',': previousStep,
    '>': nextWave,
    '<': previousWave,
    '+': () => (camera.value = projection.zoomed(ZOOM_STEP)),
    '-': () => (camera.value = projection.zoomed(1 / ZOOM_STEP)),
    Escape: () => select(undefined),
  };
  const typeDigit =
    /^\d$/.test(event.key) && cell !== undefined ? () => paint(cell, Number(event.key)) : undefined;
  const action =
    event.ctrlKey || event.metaKey
      ? event.key === 'z'
        ? undo
        : undefined
      : (typeDigit ?? actions[event.key]);
  if (!action) return;
  event.preventDefault();
  action();
}
