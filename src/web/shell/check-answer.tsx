import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Part } from '../../diagnose/mistake.js';
import type { Diagnosis } from '../../diagnose/why.js';
import {
  describeExample,
  describeSuspect,
  describeVerdict,
  groupFindings,
} from '../../diagnose/wording.js';
import { Choice, Panel } from '../widgets/controls.js';
import { Background } from '../workers/background.js';
import { source, type Source } from '../workspace.js';

const checker = new Background('Checking');

interface Checked {
  readonly source: Source;
  readonly part: Part;
  readonly answer: bigint;
  readonly diagnosis: Diagnosis;
}

function Verdict({ diagnosis, part, answer }: Checked): JSX.Element {
  return (
    <>
      <p class={diagnosis.verdict === 'correct' ? 'verdict right' : 'verdict'}>
        {describeVerdict(diagnosis, part, answer)}
      </p>
      {groupFindings(diagnosis.mistakes).map((group, index) => (
        <details key={describeSuspect(group)} open={index === 0}>
          <summary>{describeSuspect(group)}</summary>
          {group.map(({ id, explanation, hint }) => (
            <p key={id}>
              {explanation} {hint}
            </p>
          ))}
          {group[0].example && <p class="quiet">{describeExample(group[0].example, part)}</p>}
          {group[0].example && <pre class="sample">{group[0].example.input}</pre>}
        </details>
      ))}
    </>
  );
}

export function CheckAnswer(): JSX.Element {
  const [part, setPart] = useState<Part>(1);
  const [typed, setTyped] = useState('');
  const [checked, setChecked] = useState<Checked | undefined>(undefined);
  const check = async (current = source.value): Promise<void> => {
    const answer = BigInt(typed);
    const diagnosis =
      current && (await checker.run((engine) => engine.why(current.input, part, answer)));
    setChecked(diagnosis && current && { source: current, part, answer, diagnosis });
  };

  return (
    <Panel title="Check my answer">
      <form
        class="bar"
        onSubmit={(event) => {
          event.preventDefault();
          void check();
        }}
      >
        <Choice<Part>
          label="Part"
          value={part}
          options={[
            [1, '1'],
            [2, '2'],
          ]}
          onChoose={setPart}
        />
        <input
          type="text"
          class="grow"
          aria-label="Your answer"
          placeholder="Answer"
          required
          pattern="\s*-?\d{1,400}\s*"
          title="A whole number"
          value={typed}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
        <button>Check</button>
      </form>
      <div aria-live="polite" class="stack">
        {checked && checked.source === source.value ? (
          <Verdict {...checked} />
        ) : (
          <p class="quiet">
            Names the known mistakes that give your number, and keeps the right one to itself.
          </p>
        )}
      </div>
    </Panel>
  );
}
