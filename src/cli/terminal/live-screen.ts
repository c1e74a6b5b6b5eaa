// Draws on the terminal's other screen. The last picture stays, on the screen that the user gets back.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Terminal } from '../../render/terminal.js';
import { withCleanUp } from '../clean-up.js';
import { hasColour } from './colours.js';
import { print } from './output.js';
import { now } from './progress.js';
import { isTerminal, STDOUT } from './streams.js';

const ENTER_SCREEN = '\x1b[?1049h\x1b[?25l';
const LEAVE_SCREEN = '\x1b[0m\x1b[?25h\x1b[?1049l';
const HOME = '\x1b[H';
const CLEAR_LINE = '\x1b[K';
const CLEAR_BELOW = '\x1b[J';

/** A pipe has room for anything, and no colour. */
export const PIPE: Terminal = { columns: Infinity, rows: Infinity, depth: 1 };

export const canDrawLive = (): boolean => isTerminal(STDOUT) && process.env.TERM !== 'dumb';

/** The room for a picture now, above a caption of one line. */
export function terminalRoom(): Terminal {
  const { columns, rows } = process.stdout;
  const depth = hasColour ? Math.max(8, process.stdout.getColorDepth()) : 1;
  return { columns: (columns || 80) - 1, rows: Math.max(1, (rows || 24) - 2), depth };
}

export function withLiveScreen<Result>(
  job: (show: (lines: readonly string[]) => void) => Promise<Result>,
): Promise<Result> {
  let shown: readonly string[] = [];
  const show = (lines: readonly string[]): void => {
    shown = lines;
    print(HOME + lines.map((line) => line + CLEAR_LINE).join('\n') + CLEAR_BELOW);
  };
  const leave = (): void => print(LEAVE_SCREEN + shown.map((line) => `${line}\n`).join(''));
  print(ENTER_SCREEN);
  return withCleanUp(leave, () => job(show));
}

/** Shows each frame for its duration in milliseconds. A frame is drawn for the room that there is then. */
export function animate<Frame>(
  frames: Iterable<Frame>,
  draw: (frame: Frame, room: Terminal) => readonly string[],
  durationOf: (frame: Frame) => number,
): Promise<void> {
  return withLiveScreen(async (show) => {
    let due = now();
    for (const frame of frames) {
      await sleep(Math.max(0, due - now()));
      show(draw(frame, terminalRoom()));
      due = now() + durationOf(frame);
    }
  });
}
