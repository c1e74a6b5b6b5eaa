import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { InputError } from '../../input/errors.js';
import { plural } from '../../base/printable.js';
import { readValues } from '../../input/read.js';
import { AsciiWriter, textToValues } from '../../intcode/machine/ascii.js';
import type { ConsoleEntry } from '../../intcode/debugger/history.js';
import { Choice, Panel } from '../widgets/controls.js';
import { ascii, giveInput, machine } from './state.js';

const MOST_NUMBERS = 2000;
const MOST_CHARACTERS = 200_000;

function looksLikeText(entries: readonly ConsoleEntry[]): boolean {
  const opening = entries.filter((entry) => typeof entry !== 'object').slice(0, 40);
  return (
    opening.includes(10) &&
    opening.length > 5 &&
    opening.every((value) => value === 10 || (value >= 32 && value < 127))
  );
}

/** The entries as stretches of text, each either all input or all output. */
function stretchesOf(
  entries: readonly ConsoleEntry[],
  asText: boolean,
): { isInput: boolean; text: string }[] {
  const writer = new AsciiWriter();
  const stretches: { isInput: boolean; text: string }[] = [];
  let length = 0;
  for (const entry of asText ? entries : entries.slice(-MOST_NUMBERS)) {
    const isInput = typeof entry === 'object';
    const value = isInput ? entry.input : entry;
    const text = asText ? writer.write(value) : `${isInput ? '> ' : ''}${value}\n`;
    if (stretches.at(-1)?.isInput !== isInput) stretches.push({ isInput, text: '' });
    stretches[stretches.length - 1].text += text;
    if ((length += text.length) > MOST_CHARACTERS) break;
  }
  return stretches.slice(-MOST_NUMBERS);
}

export function Console(): JSX.Element {
  const log = useRef<HTMLPreElement>(null);
  const [problem, setProblem] = useState('');
  const { console: entries = [], queued = 0, stop } = machine.value ?? {};
  const asText = ascii.value ?? looksLikeText(entries);
  useLayoutEffect(
    () => log.current?.scrollTo(0, log.current.scrollHeight),
    [entries.length, entries.at(-1), asText],
  );

  const send = (field: HTMLInputElement): void => {
    try {
      void giveInput(asText ? textToValues(field.value) : readValues(field.value).values);
      field.value = '';
      setProblem('');
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      setProblem(error.message);
    }
  };

  const mode = (
    <Choice
      label="As"
      value={asText}
      options={[
        [false, 'numbers'],
        [true, 'ASCII'],
      ]}
      onChoose={(choice) => (ascii.value = choice)}
    />
  );
  return (
    <Panel title="Console" class="console" tools={mode}>
      <pre ref={log} role="log" aria-label="Input and output" tabIndex={0}>
        {stretchesOf(entries, asText).map(({ isInput, text }, index) =>
          isInput ? <kbd key={index}>{text}</kbd> : text,
        )}
      </pre>
      <form
        class="bar"
        onSubmit={(event) => {
          event.preventDefault();
          send(event.currentTarget.elements[0] as HTMLInputElement);
        }}
      >
        <input
          type="text"
          class={stop?.status === 'waiting' ? 'grow wanted' : 'grow'}
          aria-label="Program input"
          autocomplete="off"
          autocapitalize="off"
          placeholder={asText ? 'A line of text' : 'Numbers, such as 1, 2'}
        />
        <button>Send</button>
        {queued > 0 && <span class="quiet">{plural(queued, 'input')} queued</span>}
      </form>
      <div role="alert">{problem && <pre class="problem">{problem}</pre>}</div>
    </Panel>
  );
}
