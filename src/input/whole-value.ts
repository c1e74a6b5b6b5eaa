// Looks at the code around a run of numbers: what it is called, and whether it is all of that value.
import { lineNumber, type Span } from './lines.js';

export interface Surroundings {
  readonly inString: boolean;
  /** Where its first bracket or quote is. */
  readonly opening: number;
  readonly name: string | undefined;
  /** Whether it is closed on both sides, given how many lists it has to be in. */
  isClosed(lists: number): boolean;
  /** How it is only a part of a longer value, if it is. */
  joining(): string | undefined;
}

const REACH = 400;
const ESCAPED_BREAK = /\\[rn]|\\(?=\s)/g;
const HEREDOC = /(<<[<~-]?["']?\w+["']?|__END__|__DATA__|"\()[^\n]{0,40}$/;
const END_OF_HEREDOC = /^,?[ \t\r]*(\n\s*([A-Z_]+\b|\)"|$)|\)"|$)/;
/** A name that is assigned to, with a type before or after it in some languages. */
const ASSIGNED =
  /(?:([$@]?[A-Za-z_]\w*)(?:\[[^\]\n]*\])*\s*(?::[^=\n]+?)?(?::?=|<-|:)|(?:\(def\w*|#define|def|fun|function)\s+([\w*-]+)(?:\(\))?)[^=;\n]*\s*$/;
const JOINED_BEFORE = /(?:[\w"'`)\]]\s*(?:\+\+?|\.\.?|<>|\^|~|\|\|)|[+.]=)\s*(?:_\s*)?[a-z@]?$/;
const ADDED_BY_CALL = /\.(?:extend\w*|concat|addAll|push_str)$/;
const JOINED_AFTER =
  /^(?:\s*(?:\+|&(?!&)|<>|\.\.|\.(?![A-Za-z])|\.(?:concat|append|extend|chain|plus|repeat)\b)|[ \t]*(?:[*^~@]|\|\|| \.))/;
/** Cells past a program read 0 anyway, so adding zeros changes nothing. */
const ZEROS = /^[\s+=([{]*(?:vec!\[|(?:new )?Array\(\w+\)\.fill\()?\s*0(?![\d,.])/;

const count = (part: string, marks: RegExp): number => part.match(marks)?.length ?? 0;

/** The line of a later statement that adds to the variable, if there is one. */
function lineThatExtends(code: string, name: string, from: number): number | undefined {
  const variable = `(?<![\\w.$@])${name.replace(/[$*]/g, '\\$&')}`;
  const extension = new RegExp(
    `${variable}\\s*(?:(?:\\+\\+?|\\.\\.?|&)=|<<(?!=)|=\\s*${variable}\\s*(?:\\+|&|\\.\\.|\\.\\s)|\\.(?:append|extend|push|push_back|push_str|concat|add|addAll)\\()|\\b(?:append|push|strcat)\\(\\s*${variable}\\s*,`,
    'g',
  );
  extension.lastIndex = from;
  for (let match = extension.exec(code); match; match = extension.exec(code)) {
    const added = code.slice(extension.lastIndex, extension.lastIndex + REACH);
    if (!ZEROS.test(added)) return lineNumber(code, match.index);
  }
  return undefined;
}

export function surroundingsOf(code: string, run: Span): Surroundings {
  const spaced = (part: string): string =>
    part.replace(ESCAPED_BREAK, (text) => ' '.repeat(text.length));
  const from = Math.max(0, run.start - REACH);
  const before = spaced(code.slice(from, run.start)).trimEnd();
  const after = spaced(code.slice(run.end, run.end + REACH));
  const isHeredoc = HEREDOC.test(before) && !/[=[,"']$/.test(before.replace(/["']\w+["']$/, ''));
  const inString = isHeredoc || /["'`]$/.test(before);

  const opening = /[\s"'`[({]*$/.exec(before.slice(-60))?.[0].trimStart() ?? '';
  const lead = before.slice(0, before.length - opening.length);
  // The rest of a statement is left to see what follows the value.
  const closing = /^(?:[\s,;]*["'`\])}])*#?/.exec(after)?.[0] ?? '';
  const rest = after.slice(closing.length);
  const [, assigned, defined] = ASSIGNED.exec(lead.slice(-160)) ?? [];
  const name = assigned ?? defined;

  const isClosed = (lists: number): boolean => {
    if (isHeredoc) return END_OF_HEREDOC.test(after);
    const needed = Math.max(lists, Number(!inString));
    const areListsClosed =
      count(opening, /[[({]/g) >= needed && count(closing, /[\])}]/g) >= needed;
    return areListsClosed && (!inString || /^[\s,]*["'`]/.test(after));
  };
  const isJoined =
    (!opening.startsWith('(') && JOINED_BEFORE.test(lead)) ||
    ADDED_BY_CALL.test(lead) ||
    (inString && /[\w"')\]]\s*&\s*(?:_\s*)?$/.test(lead)) ||
    (JOINED_AFTER.test(rest) && !ZEROS.test(rest));

  return {
    inString,
    opening: isHeredoc || opening === '' ? from + before.length - 1 : from + lead.length,
    name,
    isClosed,
    joining() {
      if (!isHeredoc && isJoined) return 'they are joined to something else';
      const line = name && lineThatExtends(code, name, run.end);
      return line ? `line ${line} adds to them` : undefined;
    },
  };
}
