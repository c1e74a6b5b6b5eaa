// Tells assembly source from a list of cells, and from code in other languages, even with slips in it.
import { lines } from '../../input/lines.js';
import { OPERATIONS } from '../machine/instructions.js';
import { KEYWORDS } from './notation.js';

const WORDS = new Set<string>([...OPERATIONS.map(({ mnemonic }) => mnemonic), ...KEYWORDS]);
const QUOTED_OR_COMMENT = /"(?:\\.|[^"\\])*"?|'(?:\\.|[^'\\])*'?|(?:[;#]|\/\/).*/g;
const LABELS = /^(?:[A-Za-z_\u00aa-\uffff][\w.\u00aa-\uffff]*\s*:\s*)*/;
/** Lines that other languages have too, and which therefore show nothing. */
const NEUTRAL = /^(?:|`{3}.*|end|local [^=]*|[^\s=]+\s*=[^=[{,"]*)$/i;
const LONGEST_LOOK = 2000;
const ENOUGH_LINES = 100;

export function isAssembly(text: string): boolean {
  if (/^\s*[\d[{-]/.test(text)) return false;
  let statements = 0;
  let numbers = 0;
  let others = 0;
  for (const { start, end } of lines(text)) {
    const line = text
      .slice(start, Math.min(end, start + LONGEST_LOOK))
      .replace(QUOTED_OR_COMMENT, (part) => (part[0] === '"' ? '""' : part[0] === "'" ? ' 0' : ''))
      .trim()
      .replace(LABELS, '');
    if (NEUTRAL.test(line)) continue;
    const word = /^[\w.]*/.exec(line)?.[0].toLowerCase() ?? '';
    if (WORDS.has(word) && !/[={]/.test(line)) statements++;
    else if (/^[\d-]/.test(line)) numbers++;
    else others++;
    if (statements + numbers + others === ENOUGH_LINES) break;
  }
  return statements > numbers && statements >= numbers + others;
}
