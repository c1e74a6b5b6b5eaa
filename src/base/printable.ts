// Controls can drive a terminal, and format characters can hide or reorder what is around them.
const UNPRINTABLE = /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu;
const PLAIN_ASCII = /^[ -~]*$/;

/** Spells out every character that would not show as itself. */
export function printable(text: string): string {
  if (PLAIN_ASCII.test(text)) return text;
  return text.replace(UNPRINTABLE, (character) => {
    const code = character.codePointAt(0) ?? 0;
    return code < 256 ? `\\x${code.toString(16).padStart(2, '0')}` : `\\u{${code.toString(16)}}`;
  });
}

export function shorten(text: string, length = 24): string {
  return text.length > length ? `${text.slice(0, length)}...` : text;
}

/** A piece of the user's text, short and safe enough to put in a message. */
export function quote(text: string): string {
  return `"${printable(shorten(text))}"`;
}

/** "1 step", "2,500 steps". */
export function plural(count: number | bigint, noun: string, nouns = `${noun}s`): string {
  return `${grouped(count)} ${Number(count) === 1 ? noun : nouns}`;
}

/** Thousands set apart by commas. `Intl` would do, but takes longer to load than a solve. */
export function grouped(count: number | bigint): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}
