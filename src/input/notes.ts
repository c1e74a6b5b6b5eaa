import { quote } from '../base/printable.js';

/** Something that reading did and the user should know. */
export type InputNote =
  | { readonly note: 'skipped line'; readonly line: number; readonly text: string }
  | { readonly note: 'source code'; readonly line: number }
  | { readonly note: 'two puzzle grids tall' }
  | { readonly note: 'nearly a grid' };

export function describeInputNote(note: InputNote): string {
  switch (note.note) {
    case 'skipped line':
      return `skipped line ${note.line}, ${quote(note.text)}, which is not data`;
    case 'source code':
      return `this is source code; read the literal that starts on line ${note.line}`;
    case 'two puzzle grids tall':
      return 'read as one grid of 20 rows; if it is two of 10, keep only one';
    case 'nearly a grid':
      return 'read as a program, because its rows are not equally long rows of digits';
  }
}
