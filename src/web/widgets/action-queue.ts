/** For actions that depend on where the last one led. Each waits for the view to arrive, so none is lost. */
export class ActionQueue {
  #last: Promise<void> = Promise.resolve();
  #timesCleared = 0;

  constructor(private readonly settled: () => Promise<void>) {}

  /** Resolves once the view has followed. */
  add(action: () => void): Promise<void> {
    const timesCleared = this.#timesCleared;
    this.#last = this.#last.then(async () => {
      await this.settled();
      if (timesCleared === this.#timesCleared) action();
    });
    return this.#last.then(this.settled);
  }

  /** Drops the actions that are still waiting. */
  clear(): void {
    this.#timesCleared++;
  }
}
