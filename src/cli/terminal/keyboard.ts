import { emitKeypressEvents, type Key } from 'node:readline';
import { withCleanUp } from '../clean-up.js';

/** A key that is held down repeats faster than a slow program takes it, and must not pile up. */
const MOST_WAITING = 256;

export class Keyboard {
  /** Ctrl-C counts as `q`, so that what was played can still be saved. */
  wasInterrupted = false;
  readonly #pressed: string[] = [];
  #wake: (() => void) | undefined;

  press(name: string): void {
    if (this.#pressed.length < MOST_WAITING || name === 'q') this.#pressed.push(name);
    this.#wake?.();
  }

  /** Takes a key out of its turn, and tells whether it had been pressed. */
  take(name: string): boolean {
    const at = this.#pressed.indexOf(name);
    if (at >= 0) this.#pressed.splice(at, 1);
    return at >= 0;
  }

  /** The name of the next key, such as `left` or `q`; undefined if none comes in time. */
  async next(milliseconds = Infinity): Promise<string | undefined> {
    if (this.#pressed.length === 0) {
      await new Promise<void>((resolve) => {
        const timer = milliseconds < Infinity ? setTimeout(resolve, milliseconds) : undefined;
        this.#wake = () => {
          clearTimeout(timer);
          resolve();
        };
      });
    }
    return this.#pressed.shift();
  }
}

/** Has the terminal on standard input pass each key on as it is pressed. A resize comes as a key too. */
export function withKeyboard<Result>(
  job: (keyboard: Keyboard) => Promise<Result>,
): Promise<Result> {
  const { stdin, stdout } = process;
  const keyboard = new Keyboard();
  const onKey = (_: string, { name = '', ctrl }: Key): void => {
    keyboard.wasInterrupted ||= ctrl === true && name === 'c';
    keyboard.press(name === 'escape' || (ctrl && (name === 'c' || name === 'd')) ? 'q' : name);
  };
  const onResize = (): void => keyboard.press('resize');
  emitKeypressEvents(stdin);
  stdin
    .setRawMode(true)
    .on('keypress', onKey)
    .once('end', () => keyboard.press('q'));
  stdout.on('resize', onResize);
  const restore = (): void => {
    stdin.off('keypress', onKey).setRawMode(false).pause();
    stdout.off('resize', onResize);
  };
  return withCleanUp(restore, () => job(keyboard));
}
