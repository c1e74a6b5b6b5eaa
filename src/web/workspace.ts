// What the page holds: one grid, one program, and which of them is in view.
import { batch, computed, signal } from '@preact/signals';
import type { GridInput, ProgramInput, PuzzleInput } from '../input/read.js';
import { puzzleOf, type Link, type View } from './link.js';
import { Background } from './workers/background.js';
import type { Problem } from './workers/engine.worker.js';

export interface Source<Input extends PuzzleInput = PuzzleInput> {
  readonly text: string;
  readonly input: Input;
  /** The link that it came from, which says where its view starts. */
  readonly link?: Link | undefined;
}

export const view = signal<View>('octopus');
export const gridSource = signal<Source<GridInput> | undefined>(undefined);
export const programSource = signal<Source<ProgramInput> | undefined>(undefined);
export const source = computed(
  (): Source | undefined => (view.value === 'octopus' ? gridSource : programSource).value,
);

/** What is in the input box, if that is not the source in view: text being typed, or bad text. */
export const draft = signal<string | undefined>(undefined);
export const problem = signal<Problem | undefined>(undefined);

const reader = new Background('Reading');
let latestRequest = 0;

export function show(text: string, input: PuzzleInput, link?: Link): void {
  latestRequest++;
  batch(() => {
    if (input.puzzle === 'octopus') gridSource.value = { text, input, link };
    else programSource.value = { text, input, link };
    if (link) view.value = link.view;
    else if (puzzleOf(view.value) !== input.puzzle) view.value = input.puzzle;
    draft.value = problem.value = undefined;
  });
}

/** Puts text in the input box. A newer text wins over one that is still being read. */
export function type(text: string): void {
  latestRequest++;
  draft.value = text;
}

/** Reads a text and shows it. If it is bad, it stays in the box, and the views keep what they had. */
export async function open(text: string, link?: Link): Promise<void> {
  type(text);
  const request = latestRequest;
  const read = await reader.run((engine) => engine.read(text, link && puzzleOf(link.view)));
  if (!read || request !== latestRequest) return;
  if ('puzzle' in read) show(text, read, link);
  else problem.value = read;
}
