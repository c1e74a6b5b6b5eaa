import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { usePage } from '../page.js';

interface Props {
  readonly label: string;
  readonly value: string;
  readonly placeholder?: string;
  /** Why a text cannot be taken, if it cannot. */
  readonly problemWith?: (text: string) => string | undefined;
  readonly onCommit: (text: string) => unknown;
}

/** A line of text. Enter or leaving takes it, and Escape does not. */
export function TextField({
  label,
  value,
  placeholder,
  problemWith,
  onCommit,
}: Props): JSX.Element {
  const { notices } = usePage();
  // A ref, since Enter can come before the next render.
  const typed = useRef<string | undefined>(undefined);
  const [, redraw] = useState({});
  const setTyped = (field: HTMLInputElement, text: string | undefined): void => {
    typed.current = text;
    field.setCustomValidity('');
    redraw({});
  };
  const commit = (field: HTMLInputElement, isLeaving: boolean): void => {
    const text = typed.current?.trim() ?? value;
    const problem = problemWith?.(text);
    if (problem && !isLeaving) {
      field.setCustomValidity(`${problem}.`);
      field.reportValidity();
      return;
    }
    setTyped(field, undefined);
    if (problem) notices.say(`${label} has not changed: ${problem}.`);
    else if (text !== value) onCommit(text);
  };
  return (
    <label class="field">
      {label}
      <input
        type="text"
        autocapitalize="off"
        spellcheck={false}
        placeholder={placeholder}
        value={typed.current ?? value}
        onInput={({ currentTarget }) => setTyped(currentTarget, currentTarget.value)}
        onKeyDown={({ key, currentTarget }) => {
          if (key === 'Enter') commit(currentTarget, false);
          if (key === 'Escape') setTyped(currentTarget, undefined);
        }}
        onBlur={({ currentTarget }) => commit(currentTarget, true)}
      />
    </label>
  );
}
