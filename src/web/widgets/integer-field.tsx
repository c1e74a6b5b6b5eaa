import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Value } from '../../base/value.js';
import { readTypedInteger } from '../../input/typed-integer.js';

interface Props {
  readonly label: string;
  readonly value: Value | undefined;
  readonly onCommit: (value: Value) => unknown;
  /** For stopping what keeps changing the value, which would spoil the typing. */
  readonly onFocus?: () => void;
  readonly least?: number;
  readonly most?: number;
}

const NARROWEST = 4;

/**
 * An exact integer, written as on the command line, and taken on Enter or on leaving. Except while
 * the user is typing, it shows `value`, whole, so it cannot keep a number that did not take effect.
 */
export function IntegerField({
  label,
  value,
  onCommit,
  onFocus,
  least = -Infinity,
  most = Infinity,
}: Props): JSX.Element {
  const [typed, setTyped] = useState<string | undefined>(undefined);
  const text = typed ?? String(value ?? '');

  const commit = (input: HTMLInputElement, isLeaving: boolean): void => {
    const parsed = readTypedInteger(input.value);
    const isValid = typeof parsed !== 'string' && parsed >= least && parsed <= most;
    if (!isValid && !isLeaving && input.value.trim() !== '') {
      const range = `${least > -Infinity ? ` from ${least}` : ''}${most < Infinity ? ` up to ${most}` : ''}`;
      input.setCustomValidity(`Enter a whole number${range}.`);
      input.reportValidity();
      return;
    }
    input.setCustomValidity('');
    const wasTyped = input.dataset.typed !== undefined;
    delete input.dataset.typed;
    setTyped(undefined);
    if (isValid && wasTyped && parsed !== value) onCommit(parsed);
  };

  return (
    <label class="field">
      {label}
      <input
        type="text"
        inputMode={least >= 0 ? 'numeric' : 'text'}
        class="integer"
        style={{ '--digits': Math.max(NARROWEST, text.length) }}
        value={text}
        title={text.length > 20 ? text.slice(0, 400) : undefined}
        onInput={({ currentTarget }) => {
          currentTarget.setCustomValidity('');
          // On the element, since Enter can come before the next render.
          currentTarget.dataset.typed = '';
          setTyped(currentTarget.value);
        }}
        onKeyDown={({ key, currentTarget }) => {
          if (key === 'Enter') commit(currentTarget, false);
        }}
        onFocus={onFocus}
        onBlur={({ currentTarget }) => commit(currentTarget, true)}
      />
    </label>
  );
}
