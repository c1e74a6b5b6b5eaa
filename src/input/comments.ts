// Tells comments from the hashes that a spreadsheet shows in place of a number.
import { lineEnd, lineStart } from './lines.js';

/** A row with a typo, as in "#483", or a spreadsheet's error, as in "#N/A" and "####,". */
const NO_COMMENT = /^#(\d|N\/A|[A-Z][A-Z/0]+[!?]|#*[,;])/;
const ONLY_HASHES = /^##[#\s]*$/;
const MOST_LINES_AWAY = 16;

interface Neighbour {
  readonly isData: boolean;
  /** It has several values, so a spreadsheet would show a hidden row as several too. */
  readonly isList?: boolean;
  readonly isRemark: boolean;
  readonly isApart: boolean;
}

/** The nearest line above or below that is more than hashes, and whether a blank line comes first. */
function neighbour(text: string, offset: number, direction: 1 | -1): Neighbour {
  let isApart = false;
  for (let lines = 0; lines < MOST_LINES_AWAY; lines++) {
    const edge = direction > 0 ? lineEnd(text, offset) : lineStart(text, offset) - 1;
    if (edge < 0 || edge >= text.length) return { isData: false, isRemark: false, isApart };
    offset =
      direction > 0
        ? edge + 1 + Number(text.startsWith('\r\n', edge))
        : edge - Number(text[edge - 1] === '\r' && text[edge] === '\n');
    const line = text.slice(lineStart(text, offset), lineEnd(text, offset)).trim();
    if (line === '') isApart = true;
    else if (!ONLY_HASHES.test(line)) {
      const isData = /^["[(-]*\d/.test(line);
      return { isData, isList: line.includes(','), isRemark: /^(#|\/\/)/.test(line), isApart };
    }
  }
  return { isData: !isApart, isRemark: false, isApart };
}

/** Hashes alone are a banner beside a comment, and a hidden row beside numbers. */
function hidesNumber(text: string, offset: number): boolean {
  if (!text.startsWith('##', offset)) return false;
  const rest = text.slice(offset, lineEnd(text, offset));
  if (/\d/.test(text.slice(lineStart(text, offset), offset))) return /^[#\s\d-]*$/.test(rest);
  if (!ONLY_HASHES.test(rest)) return /^#+(\t|( +(\d|#+)){2})[#\s\d-]*$/.test(rest);
  const sides = [neighbour(text, offset, -1), neighbour(text, offset, 1)];
  if (sides.some(({ isRemark, isApart }) => isRemark && !isApart)) return false;
  if (sides.some(({ isRemark }) => isRemark) && sides.some(({ isList }) => isList)) return false;
  return (
    sides.every(({ isData }) => isData) || sides.some(({ isData, isApart }) => isData && !isApart)
  );
}

/** `#` and `//` start a comment. */
export function isComment(text: string, offset: number): boolean {
  if (text[offset] !== '#') return text.startsWith('//', offset);
  return !NO_COMMENT.test(text.slice(offset, offset + 24)) && !hidesNumber(text, offset);
}
