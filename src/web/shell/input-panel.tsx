import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { grouped } from '../../base/printable.js';
import { lines } from '../../input/lines.js';
import { describeNote, type Advice, type Note } from '../../solve/notes.js';
import { deviceOfExample, EXAMPLES } from '../examples.js';
import { usePage } from '../page.js';
import { Button, Panel } from '../widgets/controls.js';
import { ProblemText } from '../widgets/problem-text.js';
import { isProblem, isWholeInput, type Problem } from '../workspace/reading.js';
import { SHORTEST_INPUT } from './input-model.js';

/** A text box with more than this freezes the page while the browser lays it out. */
const LONGEST_EDITABLE = 150_000;
const SERVED = 'The file given to stepscope ui';

const ADVICE: Advice = { 'short example': 'to run it unchanged, press Run in the Intcode view' };

function goToSpot(box: HTMLTextAreaElement | null, { line = 1, column = 1 }: Problem): void {
  if (!box) return;
  const at = ([...lines(box.value)][line - 1]?.start ?? box.value.length) + column - 1;
  box.focus();
  box.setSelectionRange(at, at + 1);
}

function Notes(): JSX.Element {
  const { input, answers } = usePage();
  const reading = input.reading.value;
  const notes: Note[] = isProblem(reading)
    ? []
    : [...reading.notes, ...(answers.shown.value?.notes ?? [])];
  return (
    <>
      {notes
        .map((note) => describeNote(note, ADVICE))
        .map((text) => (
          <p key={text} class="quiet">
            Note: {text}.
          </p>
        ))}
    </>
  );
}

function Sources(): JSX.Element {
  const { input, intcode } = usePage();
  const picker = useRef<HTMLInputElement>(null);
  const texts: Record<string, string> = {
    ...(input.served !== undefined && { [SERVED]: input.served }),
    ...EXAMPLES,
  };
  return (
    <div class="bar sources">
      <select
        aria-label="Examples"
        value=""
        onChange={({ currentTarget }) => {
          input.replace(texts[currentTarget.value], 'choosing an example');
          if (deviceOfExample(texts[currentTarget.value])) intcode.drawFirstPicture();
          currentTarget.value = '';
        }}
      >
        <option value="" disabled>
          Examples
        </option>
        {Object.keys(texts).map((name) => (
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
          if (file) void input.openFile(file).then(() => (currentTarget.value = ''));
        }}
      />
    </div>
  );
}

export function InputPanel(): JSX.Element {
  const { input, store } = usePage();
  const box = useRef<HTMLTextAreaElement>(null);
  const text = input.text.value;
  const problem = input.problem.value;
  const example = input.example.value;
  const isEditable = text.length <= LONGEST_EDITABLE;

  /** Text that comes in one piece replaces the input, unless it is a part that is aimed at the user's own. */
  const takeWhole = (event: Event, arriving: string): void => {
    const { selectionStart, selectionEnd, value } = event.currentTarget as HTMLTextAreaElement;
    const coversAll = selectionStart === 0 && selectionEnd >= value.trimEnd().length;
    const isWhole = coversAll
      ? arriving.length > 1
      : arriving.length >
          (example && !input.holdsSource.value ? SHORTEST_INPUT : LONGEST_EDITABLE) ||
        (arriving.length > 1 &&
          isWholeInput(arriving, store.now.view === 'octopus' ? input.grid.value : undefined));
    if (!isWhole && isEditable) return;
    event.preventDefault();
    if (isWhole) input.replace(arriving, 'pasting');
  };

  return (
    <Panel
      title="Input"
      class="input"
      tools={
        <span class="quiet">{example ? 'Example; paste yours' : 'Stays in this browser'}</span>
      }
    >
      <textarea
        ref={box}
        aria-label="Puzzle input"
        wrap={input.holdsSource.value ? 'off' : undefined}
        aria-invalid={problem !== undefined}
        aria-describedby="input-problem"
        spellcheck={false}
        autocapitalize="off"
        value={isEditable ? text : ''}
        placeholder={
          isEditable
            ? 'Paste a grid or a program'
            : `${grouped(text.length)} characters are loaded, too many to show here. Paste to replace them.`
        }
        onPaste={(event) => takeWhole(event, event.clipboardData?.getData('text') ?? '')}
        onBeforeInput={(event) => {
          if (event.inputType !== 'insertFromPaste') takeWhole(event, event.data ?? '');
        }}
        onInput={({ currentTarget }) => input.type(currentTarget.value)}
        onBlur={() => store.endGesture()}
      />
      <div id="input-problem" role="alert">
        {problem && <ProblemText problem={problem} />}
      </div>
      {problem && (
        <div class="bar">
          {problem.line && isEditable && (
            <Button onClick={() => goToSpot(box.current, problem)}>Go to the spot</Button>
          )}
          <Button
            hint="Go back to the earlier input"
            onClick={() => {
              input.discardDraft();
              box.current?.focus();
            }}
          >
            Discard
          </Button>
        </div>
      )}
      <Sources />
      <Notes />
    </Panel>
  );
}
