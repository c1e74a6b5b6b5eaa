// Blanks out the comments of any common language, and keeps every other character in its place.

const LINE_COMMENT = /(?<=^|[\s;,])(?:\/\/|#(?!define|[("[{])|-- |;;).*/;
// prettier-ignore
const BLOCK_COMMENTS = [
  /(?<![\w/"'*])\/\*[^]*?(?:\*\/|$(?![^]))/, // C and its heirs
  /\(\*\s[^]*?\*\)/, /\{-\s[^]*?-\}/, // OCaml and Pascal, Haskell
  /--\[\[[^]*?\]\]/, /#=\s[^]*?=#/, /#\|[^]*?\|#/, /<#[^]*?#>/, // Lua, Julia, Lisp, PowerShell
  /^=(?:begin|pod|head\d)[^]*?^=(?:end|cut)/, /^#if 0[^]*?^#e(?:ndif|lse)/, // Ruby and Perl, C
];
const TRIPLE_QUOTED = /("{3}|'{3})[^]*?\1/;
const ANY = new RegExp(
  [TRIPLE_QUOTED, ...BLOCK_COMMENTS, LINE_COMMENT].map(({ source }) => source).join('|'),
  'gm',
);

export const blank = (part: string): string => part.replace(/[^\r\n]/g, ' ');

/** A string that stands alone, and is given to nothing, is Python's way to write a long comment. */
function isDocString(text: string, at: number): boolean {
  const before = text.slice(Math.max(0, at - 200), at);
  return /(^|\n)[ \t]*$/.test(before) && !/(?:[=(,[\\+{>]|\breturn)\s*$/.test(before);
}

export function withoutComments(text: string): string {
  return text.replace(ANY, (part: string, quotes: string | undefined, at: number) =>
    quotes && !isDocString(text, at) ? part : blank(part),
  );
}
