import { effect, signal, untracked } from '@preact/signals';
import type { Answers, PartOneAnswer } from '../solve/solve.js';
import { Background } from './workers/background.js';
import { source, type Source } from './workspace.js';

export type AnswersState =
  | { readonly state: 'working' | 'cancelled'; readonly partial?: PartOneAnswer | undefined }
  | { readonly state: 'solved'; readonly solution: Answers }
  | { readonly state: 'refused'; readonly reason: string };

export const answers = signal<AnswersState>({ state: 'working' });

const solver = new Background('Solving');

export async function solveSource(solved: Source): Promise<void> {
  const settle = (next: AnswersState): void =>
    void (source.peek() === solved && (answers.value = next));
  let reason: string | undefined;
  const refuse = (message: string): void => void (reason = message);

  settle({ state: 'working' });
  // On a large grid, part 1 is known long before part 2.
  const partial = await solver.run((engine) => engine.partOne(solved.input), refuse);
  if (partial) settle({ state: 'working', partial });
  const solution =
    partial && source.peek() === solved
      ? await solver.run((engine) => engine.solve(solved.input), refuse)
      : undefined;
  if (solution) settle({ state: 'solved', solution });
  else settle(reason ? { state: 'refused', reason } : { state: 'cancelled', partial });
}

effect(() => {
  const current = source.value;
  if (current) untracked(() => void solveSource(current));
});
