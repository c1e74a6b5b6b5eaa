// Colours for assembly. The assembler, and not this, decides what is right.
import { HighlightStyle, StreamLanguage, syntaxHighlighting } from '@codemirror/language';
import { tags } from '@lezer/highlight';

const language = StreamLanguage.define({
  languageData: { commentTokens: { line: ';' } },
  startState: () => ({ hasWord: false }),
  token(stream, state) {
    if (stream.sol()) state.hasWord = false;
    if (stream.match(/^(?:[;#]|\/\/).*/)) return 'comment';
    if (stream.match(/^(["'])(?:\\.|(?!\1).)*\1?/)) return 'string';
    if (stream.match(/^\d\w*/)) return 'number';
    if (!stream.match(/^[\p{L}_][\p{L}\d_.]*/u)) {
      stream.next();
      return null;
    }
    if (state.hasWord) return null;
    if (stream.match(/^\s*:/, false)) return 'labelName';
    state.hasWord = true;
    return stream.match(/^\s*=/, false) ? 'labelName' : 'keyword';
  },
});

const colours = HighlightStyle.define([
  { tag: tags.comment, color: 'var(--quiet)', fontStyle: 'italic' },
  { tag: tags.keyword, color: 'var(--code-word)', fontWeight: '600' },
  { tag: tags.labelName, color: 'var(--code-name)', fontWeight: '600' },
  { tag: [tags.number, tags.string], color: 'var(--code-value)' },
]);

export const assemblyLanguage = [language, syntaxHighlighting(colours)];
