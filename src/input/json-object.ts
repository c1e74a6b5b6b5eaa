import { errorAt } from './errors.js';
import type { Span } from './lines.js';

function endOfString(text: string, opening: number, limit: number): number {
  let at = opening + 1;
  while (at < limit && text[at] !== text[opening]) at += text[at] === '\\' ? 2 : 1;
  if (at >= limit) throw errorAt(text, opening, 'this quote is never closed');
  return at + 1;
}

/** If the data is a JSON object, narrows it to the one list that the object holds. */
export function unwrapObject(text: string, data: Span): Span {
  const opening = /\s*\{\s*["'a-z]/iy;
  opening.lastIndex = data.start;
  if (!opening.test(text)) return data;

  const lists: Span[] = [];
  const strings: Span[] = [];
  let depth = 0;
  let start = 0;
  for (let at = data.start; at < data.end && lists.length < 2; at++) {
    const character = text[at];
    if (character === '"' || character === "'") {
      const end = endOfString(text, at, data.end);
      // Short strings such as "day": "11" are labels.
      const opensLikeData = /^.-?\d+(,|\\[rn])/.test(text.slice(at, Math.min(end, at + 10_000)));
      if (depth === 0 && opensLikeData && strings.length < 2) strings.push({ start: at, end });
      at = end - 1;
    } else if (character === '[') {
      if (depth++ === 0) start = at;
    } else if (character === ']' && --depth === 0) {
      lists.push({ start, end: at + 1 });
    }
  }
  if (depth > 0) throw errorAt(text, start, 'this list is never closed', 'is the file cut short?');
  const [list, another] = lists.length > 0 ? lists : strings;
  if (!list) throw errorAt(text, data.start, 'this JSON object holds no list of numbers');
  if (another) {
    throw errorAt(text, another.start, 'this JSON object holds a second list', 'keep only one');
  }
  return list;
}
