import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { grouped } from '../../base/printable.js';
import { lines } from '../../input/lines.js';
import { describeNote } from '../../solve/notes.js';
import { EXAMPLES } from '../examples.js';
import { Button, Panel } from '../widgets/controls.js';
import { draft, open, problem, source, type } from '../workspace.js';
import { openFile } from './address.js';

/** A text box with more than this freezes the page while the browser lays it out. */
const LONGEST_EDITABLE = 150_000;
const TYPING_PAUSE_MS = 250;

function selectProblem(box: HTMLTextAreaElement | null): void {
  const { line, column = 1 } = problem.value ?? {};
  if (!box || line === undefined) return;
  const at = ([...lines(box.value)][line - 1]?.start ?? box.value.length) + column - 1;
  box.focus();
  box.setSelectionRange(at, at + 1);
}

function pasteLargeText(event: ClipboardEvent): void {
  const pasted = event.clipboardData?.getData('text') ?? '';
  if (pasted.length <= LONGEST_EDITABLE) return;
  event.preventDefault();
  void open(pasted);
}

export function InputPanel(): JSX.Element {
  const box = useRef<HTMLTextAreaElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  const text = draft.value ?? source.value?.text ?? '';
  const isEditable = text.length <= LONGEST_EDITABLE;
  const edit = (typed: string): void => {
    type(typed);
    setTimeout(() => draft.value === typed && void open(typed), TYPING_PAUSE_MS);
  };

  return (
    <Panel title="Input">
      <textarea
        ref={box}
        aria-label="Puzzle input"
        aria-invalid={problem.value !== undefined}
        aria-describedby="input-problem"
        spellcheck={false}
        autocapitalize="off"
        rows={11}
        value={isEditable ? text : ''}
        placeholder={
          isEditable
            ? 'Paste a grid or a program'
            : `${grouped(text.length)} characters are loaded, too many to show here. Paste to replace them.`
        }
        onPaste={pasteLargeText}
        onInput={({ currentTarget }) => edit(currentTarget.value)}
      />
      <div id="input-problem" role="alert">
        {problem.value && (
          <pre class="problem" tabIndex={0}>
            {problem.value.message}
          </pre>
        )}
      </div>
      {problem.value?.line && isEditable && (
        <Button onClick={() => selectProblem(box.current)}>Go to the spot</Button>
      )}
      {!problem.value &&
        source.value?.input.notes
          .map((note) => describeNote(note, {}))
          .map((note) => (
            <p key={note} class="quiet">
              Note: {note}.
            </p>
          ))}
      <div class="bar">
        <select
          aria-label="Examples"
          value=""
          onChange={({ currentTarget }) => {
            void open(EXAMPLES[currentTarget.value]());
            currentTarget.value = '';
          }}
        >
          <option value="" disabled>
            Examples
          </option>
          {Object.keys(EXAMPLES).map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
        <Button onClick={() => picker.current?.click()}>Open a file</Button>
        <input
          ref={picker}
          type="file"
          hidden
          onChange={({ currentTarget }) => {
            const file = currentTarget.files?.[0];
            if (file) void openFile(file).then(() => (currentTarget.value = ''));
          }}
        />
      </div>
      <p class="quiet">Paste or drop either puzzle's input. It stays in your browser.</p>
    </Panel>
  );
}
