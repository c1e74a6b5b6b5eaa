// The arrow keys, and buttons for them.
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { DIRECTIONS, type Controls, type Direction } from '../../../intcode/devices/device.js';
import { usePage } from '../../page.js';
import { focusStage } from '../../shell/stage-keys.js';

/** Arrow keys already mean something in these. */
const USES_ARROWS = 'input, textarea, .editor, .scroller, .divider, .drawer, [role="log"]';
const BUTTONS = [
  ['left', '◀'],
  ['up', '▲'],
  ['down', '▼'],
  ['right', '▶'],
] as const;

const directionOf = ({ key }: KeyboardEvent): Direction | undefined =>
  DIRECTIONS.find((direction) => `arrow${direction}` === key?.toLowerCase());

export function Pad({ controls: { keys, idle } }: { controls: Controls }): JSX.Element {
  const { device, input } = usePage();
  useEffect(() => {
    const listening = new AbortController();
    const onKeyDown = (event: KeyboardEvent): void => {
      const direction = directionOf(event);
      const target = event.target as HTMLElement;
      const isModified = event.shiftKey || event.altKey || event.ctrlKey || event.metaKey;
      if (isModified || input.problem.value || target.closest?.(USES_ARROWS)) return;
      // A list keeps up and down, which are how a keyboard chooses from it.
      if (target.closest?.('select') && direction !== 'left' && direction !== 'right') return;
      if (direction) device.press(direction, event.repeat);
      else if (event.key === ' ' && !target.closest?.('button, summary')) device.togglePlay();
      else return;
      event.preventDefault();
      focusStage();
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
            focusStage();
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
