// Which drawer is open. One at a time hangs over the view.
import { computed, signal, type ReadonlySignal } from '@preact/signals';
import { onChange } from '../widgets/on-change.js';
import type { InputModel } from './input-model.js';

export type DrawerName = 'input' | 'check' | 'work' | 'menu';

export class Drawers {
  /** Text with errors keeps the input box open, unless the editor shows it. */
  readonly open: ReadonlySignal<DrawerName | undefined>;
  readonly #chosen = signal<DrawerName | undefined>(undefined);

  constructor(input: InputModel) {
    this.open = computed(
      () =>
        this.#chosen.value ??
        (input.problem.value && !input.holdsSource.value ? 'input' : undefined),
    );
    onChange([input.replacements], () => this.close());
  }

  show(name: DrawerName): void {
    this.#chosen.value = name;
  }

  toggle(name: DrawerName): void {
    this.#chosen.value = this.open.value === name ? undefined : name;
  }

  close(): void {
    this.#chosen.value = undefined;
  }
}
