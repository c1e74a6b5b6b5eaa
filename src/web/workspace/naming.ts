// What an input is called, on its folded line, in the list of work, and as a file.
import { plural } from '../../base/printable.js';
import type { Puzzle } from '../../input/read.js';
import { exampleNamed } from '../examples.js';
import type { Draft, Workspace } from './document.js';
import { gridOf, programOf } from './reading.js';

export const textOfInput = ({ grid, program }: Workspace, puzzle: Puzzle): string =>
  puzzle === 'octopus' ? grid : program;

export const fileOfInput = (workspace: Workspace, puzzle: Puzzle): string | undefined =>
  puzzle === 'octopus' ? workspace.gridFile : workspace.programFile;

export function isUsersOwn(workspace: Workspace, puzzle: Puzzle): boolean {
  const isRandom = puzzle === 'octopus' && workspace.seed !== undefined;
  return !isRandom && exampleNamed(textOfInput(workspace, puzzle)) === undefined;
}

export function nameOfInput(workspace: Workspace, puzzle: Puzzle): string {
  const name = fileOfInput(workspace, puzzle) ?? exampleNamed(textOfInput(workspace, puzzle));
  if (name !== undefined) return name;
  if (puzzle === 'octopus') return workspace.seed === undefined ? 'Your grid' : 'Random grid';
  return programOf(workspace.program).source ? 'Your assembly' : 'Your program';
}

export const nameOfDraft = ({ file, isSource }: Draft): string =>
  file ?? (isSource ? 'Your assembly' : 'Your text');

export function sizeOfInput({ grid, program }: Workspace, puzzle: Puzzle): string {
  if (puzzle === 'intcode') return plural(programOf(program).program.length, 'cell');
  const { width, height } = gridOf(grid).grid;
  return `${width}×${height}`;
}
