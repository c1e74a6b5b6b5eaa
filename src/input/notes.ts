import { quote } from '../base/printable.js';
import { describeCandidate, type Candidate } from './candidates.js';

/** Something that reading did and the user should know. */
export type InputNote =
  | { readonly note: 'skipped line'; readonly line: number; readonly text: string }
  | { readonly note: 'source code'; readonly literal: Candidate }
  | { readonly note: 'counts up'; readonly first: 'row' | 'column' }
  | { readonly note: 'two puzzle grids tall' }
  | { readonly note: 'nearly a grid' };

export function describeInputNote(note: InputNote): string {
  switch (note.note) {
    case 'skipped line':
      return `skipped line ${note.line}, ${quote(note.text)}, which is not data`;
    case 'source code':
      return `this is source code; read the literal on line ${note.literal.line}: ${describeCandidate(note.literal)}`;
    case 'counts up':
      return `the first ${note.first} counts up, and was read as part of the grid; if it is ${note.first === 'row' ? 'a header' : 'an index'}, remove it`;
    case 'two puzzle grids tall':
      return 'read as one grid of more than 10 rows; if a second grid starts in row 11, keep only one';
    case 'nearly a grid':
      return 'read as a program, because its rows are not equally long rows of digits';
  }
}
