/** Presses whose meaning depends on where the last one led. Each waits for that, so none is skipped. */
export class Turns {
  #queue: Promise<unknown> = Promise.resolve();
  #round = 0;

  constructor(private readonly settled: () => Promise<void>) {}

  /** Resolves once the view has followed. */
  take(press: () => void): Promise<unknown> {
    const round = this.#round;
    const turn = async (): Promise<void> => {
      await this.settled();
      if (round === this.#round) press();
    };
    return (this.#queue = this.#queue.then(turn)).then(this.settled);
  }

  /** Drops the presses that are still waiting. */
  clear(): void {
    this.#round++;
  }
}
