import { signal } from '@preact/signals';
import { onChange } from '../widgets/on-change.js';
import type { Store } from '../workspace/store.js';

/** What the status bar has to say. */
export class Notices {
  /** Why something that the user tried did not work. It goes with their next change. */
  readonly passing = signal<string | undefined>(undefined);
  /** It stays for as long as it holds, or until it is dismissed. */
  readonly lasting = signal<string | undefined>(undefined);

  constructor(store: Store) {
    onChange([store.selectLastChange()], () => (this.passing.value = undefined));
  }

  say(message: string): void {
    this.passing.value = message;
  }

  sayThatInputIsLost(): void {
    this.lasting.value =
      'The browser has dropped an input of this work. An example stands in for it.';
  }
}
