import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Part } from '../../diagnose/mistake.js';
import { describeVerdict } from '../../diagnose/wording.js';
import { readTypedInteger } from '../../input/typed-integer.js';
import { usePage } from '../page.js';
import { Choice, Panel } from '../widgets/controls.js';
import { LATER_DAY } from '../workers/later-day.js';
import { CheckMachine } from './check-machine.js';
import { Verdict } from './verdict.js';

function Outcome({ complaint }: { complaint: string }): JSX.Element {
  const { input, answers } = usePage();
  const diagnosis = answers.checking.result.value;
  const question = answers.checking.last.value?.request;
  if (input.problem.value) return <p class="verdict">Mend the input first.</p>;
  if (complaint) return <p class="verdict">{complaint}</p>;
  if (diagnosis === LATER_DAY)
    return <p class="verdict">This is not a day 2 program, so it has no part 1 or 2.</p>;
  if (!diagnosis || !question) {
    return (
      <p class="quiet">
        Names the known mistakes that give your number, and keeps the right one to itself.
      </p>
    );
  }
  return (
    <>
      {input.example.value && (
        <p class="quiet">This is for the example, not for an input of your own.</p>
      )}
      <Verdict
        text={describeVerdict(diagnosis, question.part, question.answer)}
        diagnosis={diagnosis}
        part={question.part}
      />
    </>
  );
}

export function CheckAnswer(): JSX.Element {
  const { input, answers } = usePage();
  const [part, setPart] = useState<Part>(1);
  const [typed, setTyped] = useState('');
  const [complaint, setComplaint] = useState('');
  const forget = (): void => {
    setComplaint('');
    answers.checking.ask(undefined);
  };
  const check = (event: Event): void => {
    event.preventDefault();
    const answer = readTypedInteger(typed);
    if (typeof answer === 'string') setComplaint('Enter a whole number.');
    else if (input.current.value)
      answers.checking.ask({ input: input.current.value, part, answer: BigInt(answer) });
  };

  if (answers.isLaterDay.value) return <CheckMachine />;
  return (
    <Panel title="Check my answer" class="check">
      <form class="bar" onSubmit={check} data-own-undo>
        <Choice<Part>
          label="Part"
          value={part}
          options={[
            [1, '1'],
            [2, '2'],
          ]}
          onChoose={(chosen) => {
            setPart(chosen);
            forget();
          }}
        />
        <input
          type="text"
          class="grow"
          aria-label="Your answer"
          placeholder="Answer"
          value={typed}
          onInput={({ currentTarget }) => {
            setTyped(currentTarget.value);
            forget();
          }}
        />
        <button>Check</button>
      </form>
      <div aria-live="polite" class="stack">
        <Outcome complaint={complaint} />
      </div>
    </Panel>
  );
}
