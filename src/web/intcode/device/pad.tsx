// The arrow keys, and buttons for them.
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { DIRECTIONS, type Controls, type Direction } from '../../../intcode/devices/device.js';
import { usePage } from '../../page.js';

/** Arrow keys already mean something in these. */
const USES_ARROWS = 'input, textarea, select, .editor, .scroller, [role="log"]';
const BUTTONS = [
  ['left', '◀'],
  ['up', '▲'],
  ['down', '▼'],
  ['right', '▶'],
] as const;

const directionOf = ({ key }: KeyboardEvent): Direction | undefined =>
  DIRECTIONS.find((direction) => `arrow${direction}` === key?.toLowerCase());

/** Playing takes the focus off whatever button had it, so that Space plays and does not press that. */
const focusPicture = (): void =>
  document.querySelector<HTMLElement>('.device-stage')?.focus({ preventScroll: true });

export function Pad({ controls: { keys, idle } }: { controls: Controls }): JSX.Element {
  const { device, input } = usePage();
  useEffect(() => {
    const listening = new AbortController();
    const onKeyDown = (event: KeyboardEvent): void => {
      const direction = directionOf(event);
      const target = event.target as HTMLElement;
      const isModified = event.shiftKey || event.altKey || event.ctrlKey || event.metaKey;
      if (isModified || input.problem.value || target.closest?.(USES_ARROWS)) return;
      if (direction) device.press(direction, event.repeat);
      else if (event.key === ' ' && !target.closest?.('button, summary')) device.togglePlay();
      else return;
      event.preventDefault();
      focusPicture();
    };
    addEventListener('keydown', onKeyDown, listening);
    addEventListener(
      'keyup',
      (event) => {
        const direction = directionOf(event);
        if (direction) device.release(direction);
      },
      listening,
    );
    addEventListener('blur', () => device.release(), listening);
    return () => {
      listening.abort();
      device.release();
    };
  }, [device]);

  return (
    <div class="joined pad" role="group" aria-label="Arrow keys">
      {BUTTONS.filter(([direction]) => direction in keys).map(([direction, arrow]) => (
        <button
          key={direction}
          type="button"
          aria-label={keys[direction] === idle ? 'Stay' : `Move ${direction}`}
          onPointerDown={() => device.press(direction)}
          onMouseDown={(event) => {
            event.preventDefault();
            focusPicture();
          }}
          onPointerUp={() => device.release(direction)}
          onPointerLeave={() => device.release(direction)}
          onContextMenu={(event) => event.preventDefault()}
          onClick={({ detail }) => {
            // A click by the keyboard has had no pointer down and up.
            if (detail !== 0) return;
            device.press(direction);
            device.release(direction);
          }}
        >
          {keys[direction] === idle ? '■' : arrow}
        </button>
      ))}
    </div>
  );
}
