/** A stretch of the user's text. Readers pass offsets around, so that errors can show the spot. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export function isLineBreak(code: number): boolean {
  return code === 10 || code === 13 || code === 0x85 || code === 0x2028 || code === 0x2029;
}

export function lineStart(text: string, offset: number): number {
  while (offset > 0 && !isLineBreak(text.charCodeAt(offset - 1))) offset--;
  return offset;
}

export function lineEnd(text: string, offset: number): number {
  while (offset < text.length && !isLineBreak(text.charCodeAt(offset))) offset++;
  return offset;
}

/** The line that holds `offset`, counted from 1. */
export function lineNumber(text: string, offset: number): number {
  let line = 1;
  for (let at = 0; at < offset; at++) {
    const code = text.charCodeAt(at);
    if (isLineBreak(code) && !(code === 13 && text[at + 1] === '\n')) line++;
  }
  return line;
}

export function* lines(text: string): Generator<Span> {
  for (let start = 0; start < text.length;) {
    const end = lineEnd(text, start);
    yield { start, end };
    start = end + (text.startsWith('\r\n', end) ? 2 : 1);
  }
}
