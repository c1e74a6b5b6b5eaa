import type { JSX } from 'preact';
import { describePart1, describePart2 } from '../../solve/wording.js';
import { answers, solveSource, type AnswersState } from '../answers.js';
import { noSpoilers } from '../spoilers.js';
import { Button } from '../widgets/controls.js';
import { source } from '../workspace.js';

function textsOf(current: AnswersState): [string, string] {
  if (current.state === 'refused') return ['none', 'none'];
  if (noSpoilers.value) return ['hidden', 'hidden'];
  if (current.state === 'solved')
    return [describePart1(current.solution), describePart2(current.solution)];
  const pending = current.state === 'working' ? 'working…' : 'cancelled';
  return [current.partial ? describePart1(current.partial) : pending, pending];
}

export function AnswersBar(): JSX.Element {
  const current = answers.value;
  const input = source.value?.input;
  const name =
    input?.puzzle === 'octopus'
      ? `Octopus grid, ${input.grid.width}×${input.grid.height}`
      : `Intcode program, ${input?.program.length} cells`;
  return (
    <section class="answers" aria-label="Answers" aria-live="polite">
      {textsOf(current).map((text, index) => (
        <p key={index} class="answer">
          <span class="quiet">Part {index + 1}</span>{' '}
          <strong class={/^-?\d+$/.test(text) ? 'number' : 'words'}>{text}</strong>
        </p>
      ))}
      {current.state === 'cancelled' && (
        <Button onClick={() => source.value && solveSource(source.value)}>Solve again</Button>
      )}
      <p class="quiet about">
        {name}
        {current.state === 'refused' && `: ${current.reason}`}
      </p>
    </section>
  );
}
