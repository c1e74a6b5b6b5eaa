import type { JSX } from 'preact';
import { plural } from '../../base/printable.js';
import { describePart1, describePart2 } from '../../solve/wording.js';
import { usePage, type Page } from '../page.js';
import { Button } from '../widgets/controls.js';

function textsOf({ answers, settings }: Page): [string, string] {
  if (settings.value.noSpoilers) return ['hidden', 'hidden'];
  const known = answers.shown.value;
  const status = answers.solving.status.value;
  const pending = status === 'cancelled' || status === 'failed' ? status : 'working…';
  return [
    known ? describePart1(known) : pending,
    known && 'part2' in known ? describePart2(known) : pending,
  ];
}

function Parts({ isProgram }: { isProgram: boolean }): JSX.Element {
  const page = usePage();
  const { solving } = page.answers;
  const labels = [isProgram ? 'Part 1 (noun 12, verb 2)' : 'Part 1', 'Part 2'];
  return (
    <>
      {textsOf(page).map((text, index) => (
        <p key={index} class="answer" title={text}>
          <span class="quiet">
            {labels[index]}
            {!isProgram && page.fate.isVariant.value && <small> puzzle's rules</small>}
          </span>{' '}
          <strong class={/^-?\d{1,20}$/.test(text) ? 'number' : 'words'}>{text}</strong>
        </p>
      ))}
      {solving.status.value === 'cancelled' && (
        <Button onClick={() => solving.retry()}>Solve again</Button>
      )}
    </>
  );
}

/** Its height is fixed, so that a new answer never moves the grid under a brush. */
export function AnswersBar(): JSX.Element {
  const { input, answers } = usePage();
  const current = input.current.value;
  const name =
    current?.puzzle === 'octopus'
      ? `Octopus grid, ${current.grid.width}×${current.grid.height}`
      : current && `Intcode program, ${plural(current.program.length, 'cell')}`;
  return (
    <section class="answers" aria-label="Answers" aria-live="polite">
      {!current ? (
        <p class="answer bad">
          Mend the input first. Until then, the view below is of the earlier one.
        </p>
      ) : answers.isLaterDay.value ? (
        <p class="answer quiet">
          It reads input or writes output, so it is not a day 2 program. Run it in the Intcode view.
        </p>
      ) : (
        <Parts isProgram={current.puzzle === 'intcode'} />
      )}
      <p class="quiet about">
        {input.example.value && <span class="badge">Example</span>} {name}
      </p>
    </section>
  );
}
