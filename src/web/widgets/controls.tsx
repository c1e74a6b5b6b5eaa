import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { parseValue, type Value } from '../../base/value.js';

export function Panel(props: {
  title: string;
  class?: string;
  tools?: ComponentChildren;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <section class={`panel ${props.class ?? ''}`} aria-label={props.title}>
      <div class="panel-head">
        <h2>{props.title}</h2>
        {props.tools}
      </div>
      {props.children}
    </section>
  );
}

interface ButtonProps {
  readonly onClick: () => unknown;
  readonly children: ComponentChildren;
  /** The full name, where the text is short or a symbol. */
  readonly label?: string;
  readonly primary?: boolean;
  readonly pressed?: boolean;
  readonly disabled?: boolean;
}

export function Button({
  onClick,
  children,
  label,
  primary,
  pressed,
  disabled,
}: ButtonProps): JSX.Element {
  // A truly disabled button would drop the keyboard's focus in the middle of stepping.
  return (
    <button
      type="button"
      class={primary ? 'primary' : undefined}
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      aria-disabled={disabled}
      onClick={() => disabled || onClick()}
    >
      {children}
    </button>
  );
}

interface BackAndForthProps {
  /** What one press goes by, such as "Step". */
  readonly unit: string;
  readonly onBack: () => unknown;
  readonly onForward: () => unknown;
  readonly noBack: boolean;
  readonly noForward?: boolean;
}

export function BackAndForth({
  unit,
  onBack,
  onForward,
  noBack,
  noForward,
}: BackAndForthProps): JSX.Element {
  return (
    <div class="joined">
      <Button label={`${unit} back`} disabled={noBack} onClick={onBack}>
        ‹ {unit}
      </Button>
      <Button label={`${unit} forward`} disabled={noForward} onClick={onForward}>
        {unit} ›
      </Button>
    </div>
  );
}

interface IntegerFieldProps {
  readonly label: string;
  readonly value: Value | undefined;
  readonly onCommit: (value: Value) => unknown;
  readonly least?: number;
  readonly most?: number;
  readonly wide?: boolean;
}

/** Takes an exact integer, on Enter or on leaving. A number field would round large ones. */
export function IntegerField({
  label,
  value,
  onCommit,
  least = -Infinity,
  most = Infinity,
  wide,
}: IntegerFieldProps): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  // At once, since a later effect could overwrite what the user has begun to type.
  useLayoutEffect(() => {
    if (!field.current) return;
    field.current.value = String(value ?? '');
    field.current.setCustomValidity('');
  }, [value]);

  const commit = (input: HTMLInputElement): void => {
    const text = input.value.replace(/[\s,_]/g, '');
    const parsed = /^[-+]?\d+$/.test(text) ? parseValue(text) : undefined;
    const isValid = parsed !== undefined && parsed >= least && parsed <= most;
    const range = `${least > -Infinity ? ` from ${least}` : ''}${most < Infinity ? ` up to ${most}` : ''}`;
    input.setCustomValidity(isValid || text === '' ? '' : `Enter a whole number${range}.`);
    if (isValid) onCommit(parsed);
    else input.reportValidity();
  };

  return (
    <label class="field">
      {label}
      <input
        ref={field}
        type="text"
        inputMode={least >= 0 ? 'numeric' : 'text'}
        autocomplete="off"
        class={wide ? 'wide' : 'narrow'}
        onInput={({ currentTarget }) => currentTarget.setCustomValidity('')}
        onChange={({ currentTarget }) => commit(currentTarget)}
      />
    </label>
  );
}

interface ChoiceProps<Option> {
  readonly label: string;
  readonly value: Option;
  readonly options: readonly (readonly [option: Option, text: string])[];
  readonly onChoose: (option: Option) => unknown;
}

export function Choice<Option>({
  label,
  value,
  options,
  onChoose,
}: ChoiceProps<Option>): JSX.Element {
  return (
    <label class="field">
      {label}
      <select
        value={options.findIndex(([option]) => option === value)}
        onChange={({ currentTarget }) => onChoose(options[currentTarget.selectedIndex][0])}
      >
        {options.map(([, text], index) => (
          <option key={text} value={index}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Slider(props: {
  label: string;
  value: number;
  most: number;
  onSlide: (value: number) => unknown;
}): JSX.Element {
  return (
    <input
      type="range"
      class="slider"
      aria-label={props.label}
      min={0}
      max={props.most}
      value={props.value}
      onInput={({ currentTarget }) => props.onSlide(currentTarget.valueAsNumber)}
    />
  );
}
