import type { SingleBar } from 'cli-progress';
import { grouped } from '../../base/printable.js';
import type { Progress } from '../../base/work.js';
import { beforeTerminalWrite, isTerminal, STDERR } from './streams.js';

const QUIET_MS = 1000;

/** Milliseconds on a steady clock. The global `performance` takes some of them to load. */
export const now = (): number => process.uptime() * 1000;

/** A bar that appears on a terminal once work has gone on for a second with nothing printed. */
export class ProgressBar {
  #bar: SingleBar | undefined;
  #quietSince = now();
  #isClosed = false;
  readonly #hide = (): void => {
    this.#bar?.stop();
    this.#bar = undefined;
    this.#quietSince = now();
  };

  constructor() {
    beforeTerminalWrite(this.#hide);
  }

  async show({ task, done, total = Infinity }: Progress): Promise<void> {
    if (now() - this.#quietSince < QUIET_MS || !isTerminal(STDERR)) return;
    const isBounded = total < Number.MAX_SAFE_INTEGER;
    const text = `${task}: ${grouped(done)}${isBounded ? ` of at most ${grouped(total)}` : ''}`;
    const { SingleBar } = (await import('cli-progress')).default;
    if (this.#isClosed) return;
    if (!this.#bar) {
      const format = `${isBounded ? '[{bar}] ' : ''}{text} (Ctrl-C stops)`;
      this.#bar = new SingleBar({
        format,
        barsize: 16,
        clearOnComplete: true,
        linewrap: true,
        gracefulExit: false,
      });
      this.#bar.start(1, 0, { text });
      process.off('exit', this.#hide).once('exit', this.#hide);
    }
    this.#bar.update(isBounded ? done / total : 0, { text });
  }

  close(): void {
    this.#isClosed = true;
    this.#hide();
    process.off('exit', this.#hide);
    beforeTerminalWrite(undefined);
  }
}
