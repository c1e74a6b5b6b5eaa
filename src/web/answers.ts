import { effect, signal, untracked } from '@preact/signals';
import type { Solution } from '../solution.js';
import { Background } from './workers/background.js';
import { source, type Source } from './workspace.js';

export type Answers =
  | { readonly state: 'working' | 'cancelled'; readonly partial?: Solution | undefined }
  | { readonly state: 'solved'; readonly solution: Solution }
  | { readonly state: 'refused'; readonly reason: string };

export const answers = signal<Answers>({ state: 'working' });

const solver = new Background('Solving');

export async function solveSource(solved: Source): Promise<void> {
  const settle = (next: Answers): void => void (source.peek() === solved && (answers.value = next));
  let reason: string | undefined;
  const attempt = (onlyPart1: boolean): Promise<Solution | undefined> =>
    solver.run(
      (engine) => engine.solve(solved.input, onlyPart1),
      (message) => (reason = message),
    );

  settle({ state: 'working' });
  // On a large grid, part 1 is known long before part 2.
  const partial = await attempt(true);
  if (partial) settle({ state: 'working', partial });
  const solution = partial && source.peek() === solved ? await attempt(false) : undefined;
  if (solution) settle({ state: 'solved', solution });
  else settle(reason ? { state: 'refused', reason } : { state: 'cancelled', partial });
}

effect(() => {
  const current = source.value;
  if (current) untracked(() => void solveSource(current));
});
