import { signal } from '@preact/signals';

const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame);
/** Half a frame, so that a pace of 60 a second does not just miss every other one. */
const EARLY_MS = 8;

/** Plays something: calls `advance` at a pace, until it returns false or is paused. */
export class Player {
  readonly playing = signal(false);
  #run = 0;

  constructor(
    private readonly perSecond: () => number,
    private readonly advance: () => boolean | Promise<boolean>,
  ) {}

  pause(): void {
    this.#run++;
    this.playing.value = false;
  }

  /** Wraps a move that the user makes by hand, so that it pauses first. */
  pausing<Args extends unknown[]>(move: (...args: Args) => unknown): (...args: Args) => void {
    return (...args) => {
      this.pause();
      move(...args);
    };
  }

  async toggle(): Promise<void> {
    if (this.playing.value) return this.pause();
    const run = ++this.#run;
    this.playing.value = true;
    let last = -Infinity;
    for (;;) {
      const now = await nextFrame();
      if (run !== this.#run) return;
      if (now - last < 1000 / this.perSecond() - EARLY_MS) continue;
      last = now;
      if (!(await this.advance()) && run === this.#run) return this.pause();
    }
  }
}
