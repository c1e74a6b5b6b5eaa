// Plays a device on the terminal, with the arrow keys.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Value } from '../../base/value.js';
import { DEVICES } from '../../intcode/devices/catalogue.js';
import type { DeviceRun } from '../../intcode/devices/device-run.js';
import { DIRECTIONS, sceneOf, type Controls } from '../../intcode/devices/device.js';
import type { RunEnd } from '../../intcode/devices/driver.js';
import { WAITING } from '../../intcode/machine/stop.js';
import type { Theme } from '../../render/theme.js';
import { captionOf, drawSceneInTerminal } from '../../render/tiles.js';
import { yieldToEventLoop } from '../drive.js';
import { EXIT } from '../exit.js';
import { withKeyboard, type Keyboard } from '../terminal/keyboard.js';
import { terminalRoom, withLiveScreen } from '../terminal/live-screen.js';
import type { Quit } from './setup.js';
import { now } from '../terminal/progress.js';

interface Options {
  /** Frames a second. */
  readonly fps?: number | undefined;
  readonly theme: Theme;
  readonly hasKeys: boolean;
  /** The next inputs, where there are no keys. */
  readonly more: () => Promise<readonly Value[] | undefined>;
}

export type PlayEnd = RunEnd | Quit;

const REDRAW_MS = 33;
const GAME_FPS = 6;
/** Inputs that nobody types start at this pace. It doubles each second, so that any replay is short. */
const FIRST_REPLAY_FPS = 60;

class LiveRun {
  #drawnAt = -Infinity;
  #isPaused = true;
  /** When the next input that nobody types is due, and how many of those come in a second. */
  #due = now();
  #fps: number;

  constructor(
    private readonly run: DeviceRun,
    private readonly options: Options,
    private readonly show: (lines: readonly string[]) => void,
    private readonly keyboard?: Keyboard,
  ) {
    this.#fps = options.fps ?? FIRST_REPLAY_FPS;
  }

  async play(): Promise<PlayEnd> {
    let end: PlayEnd | undefined;
    while (!end) {
      const stop = await this.#runToInput();
      if (stop.status !== 'waiting') end = stop;
      else if (this.run.feed()) end = await this.#keepPace();
      else end = await this.#feedFromUser();
    }
    this.#draw('');
    return end;
  }

  async #runToInput(): Promise<PlayEnd> {
    const { keyboard } = this;
    const work = this.run.runToInput();
    for (;;) {
      const slice = work.next();
      if (slice.done && slice.value.status !== 'waiting') return slice.value;
      if (now() - this.#drawnAt >= REDRAW_MS) {
        this.#draw(keyboard ? 'q quits' : '');
        await yieldToEventLoop();
        if (!slice.done && keyboard?.take('q')) return this.#quit();
      }
      if (slice.done) return slice.value;
    }
  }

  async #keepPace(): Promise<Quit | undefined> {
    this.#due = Math.max(this.#due, now() - REDRAW_MS) + 1000 / this.#fps;
    if (this.options.fps === undefined) this.#fps += Math.LN2;
    while (!this.keyboard?.take('q')) {
      if (this.#due - now() <= 1) return undefined;
      await sleep(Math.min(REDRAW_MS, this.#due - now()));
    }
    return this.#quit();
  }

  /** Gives the end of the run if the user has no more input. */
  async #feedFromUser(): Promise<PlayEnd | undefined> {
    const { run, keyboard, options } = this;
    const { controls } = DEVICES[run.device.name];
    if (!keyboard) this.#draw('');
    const values = await (keyboard && controls ? this.#ask(keyboard, controls) : options.more());
    if (!values) return keyboard ? this.#quit() : WAITING;
    run.queue(values);
    run.feed();
    return undefined;
  }

  /** A terminal tells of no key's release, so each press makes a frame of its own. */
  async #ask(keyboard: Keyboard, { keys, idle }: Controls): Promise<Value[] | undefined> {
    for (;;) {
      const waits = idle === undefined || this.#isPaused;
      const space = idle === undefined ? '' : waits ? ', space plays' : ', space pauses';
      this.#draw(`arrows move${space}, q quits`);
      const key = await keyboard.next(waits ? Infinity : 1000 / (this.options.fps ?? GAME_FPS));
      if (key === 'q') return undefined;
      if (key === 'space') this.#isPaused = !this.#isPaused;
      const direction = DIRECTIONS.find((name) => name === key);
      const value = key === undefined ? idle : direction && keys[direction];
      if (value !== undefined) return [value];
    }
  }

  #quit(): Quit {
    return { status: 'quit', exit: this.keyboard?.wasInterrupted ? EXIT.interrupted : EXIT.ok };
  }

  #draw(hint: string): void {
    const scene = sceneOf(this.run.device, this.run.machine.finished !== undefined);
    const room = terminalRoom();
    const caption = [captionOf(scene), hint].filter(Boolean).join('   ').slice(0, room.columns);
    this.show([
      ...drawSceneInTerminal(scene, room, this.options.theme),
      ...(caption ? [caption] : []),
    ]);
    this.#drawnAt = now();
  }
}

export function playLive(run: DeviceRun, options: Options): Promise<PlayEnd> {
  return withLiveScreen((show) =>
    options.hasKeys
      ? withKeyboard((keyboard) => new LiveRun(run, options, show, keyboard).play())
      : new LiveRun(run, options, show).play(),
  );
}
