// Saves an input as a file, under the name that it came with.
import { formatNames, NO_NAMES } from '../../intcode/analysis/user-names.js';
import { formatGrid } from '../../octopus/grid.js';
import { download } from '../widgets/download.js';
import { puzzleOf, type Workspace } from '../workspace/document.js';
import { gridOf, programOf } from '../workspace/reading.js';
import type { Store } from '../workspace/store.js';

function save(text: string, file: string, extension: 'txt' | 'asm' | 'names' | 'mjs'): void {
  download(`${file.replace(/(?<=.)\.\w+$/, '')}.${extension}`, text, 'text/plain');
}

export function saveCells({ program, programFile = 'program' }: Workspace): void {
  save(`${programOf(program).program.join()}\n`, programFile, 'txt');
}

export function saveNames(
  { names = NO_NAMES, programFile = 'program' }: Workspace,
  functions: ReadonlySet<number>,
): void {
  save(formatNames(names, functions), programFile, 'names');
}

export function saveDecompiled({ programFile = 'program' }: Workspace, code: string): void {
  save(code, programFile, 'mjs');
}

/** Saves what is in view: the starting grid, source or cells. Text with errors is saved as it is. */
export function saveInput(workspace: Workspace): void {
  const { view, draft, grid, program, gridFile = 'grid', programFile = 'program' } = workspace;
  if (draft?.isSource) save(draft.text, draft.file ?? programFile, 'asm');
  else if (draft) save(draft.text, draft.file ?? 'input', 'txt');
  else if (puzzleOf(view) === 'octopus') save(formatGrid(gridOf(grid).grid), gridFile, 'txt');
  else if (programOf(program).source) save(program, programFile, 'asm');
  else saveCells(workspace);
}

export function listenForSaveKey(store: Store): void {
  addEventListener('keydown', (event) => {
    const isCommand = (event.ctrlKey || event.metaKey) && !event.altKey && !event.shiftKey;
    if (!isCommand || event.key?.toLowerCase() !== 's') return;
    event.preventDefault();
    if (!event.repeat) saveInput(store.now);
  });
}
