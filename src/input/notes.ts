import { quote } from '../base/printable.js';

/** Something that reading did and the user should know. */
export type InputNote =
  | { readonly note: 'skipped line'; readonly line: number; readonly text: string }
  | { readonly note: 'source code'; readonly line: number }
  | { readonly note: 'nearly a grid' };

export function describeInputNote(note: InputNote): string {
  switch (note.note) {
    case 'skipped line':
      return `skipped line ${note.line}, ${quote(note.text)}, which is not data`;
    case 'source code':
      return `this is source code; read the literal that starts on line ${note.line}`;
    case 'nearly a grid':
      return 'read as a program, because its rows are not equally long rows of digits';
  }
}
