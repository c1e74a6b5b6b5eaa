import { InputError } from './errors.js';
import { FILE_TOO_LARGE, MAX_FILE_BYTES } from '../base/limits.js';

const OTHER_FORMATS: readonly (readonly [RegExp, string])[] = [
  [/^(\ufeff|\s)*puzzle inputs differ by user/i, 'Advent of Code\'s "please log in" notice'],
  [
    /^(\ufeff|\s)*please don't repeatedly request/i,
    "Advent of Code's notice about a locked puzzle",
  ],
  [
    /^(\ufeff|\s)*(<!--[^]*?-->\s*)?<(!doctype|html|head|body|pre|meta|\?xml)/i,
    'a saved web page (HTML)',
  ],
  [/^\{\\rtf/, 'a rich text (RTF) document'],
  [/^%PDF-/, 'a PDF document'],
];

const BINARY_FORMATS: readonly (readonly [readonly number[], string])[] = [
  [[0x50, 0x4b, 3, 4], 'a zip archive or an office document; save the data as plain text or CSV'],
  [[0x1f, 0x8b], 'compressed with gzip; unpack it first'],
  [[0xff, 0xfe, 0, 0], 'UTF-32 text; save it as UTF-8'],
  [[0, 0, 0xfe, 0xff], 'UTF-32 text; save it as UTF-8'],
];

/** Windows-1252's characters 128 to 159. Some versions of Node 20 decode them as Latin-1's controls. */
const WINDOWS_ONLY = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

export function encodingOf([first, second, third, fourth]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  if (first === 0xfe && second === 0xff) return 'utf-16be';
  // Without a byte order mark, UTF-16 shows as a zero beside each ASCII character.
  if (first && second === 0 && !fourth) return 'utf-16le';
  if (first === 0 && second && !third) return 'utf-16be';
  return 'utf-8';
}

/** Turns a file into text, in whichever encoding it was saved. */
export function decode(input: string | Uint8Array): string {
  if (typeof input !== 'string' && !(input instanceof Uint8Array)) {
    throw new TypeError('the input must be a string or a Uint8Array');
  }
  if (input.length > MAX_FILE_BYTES) throw new InputError(FILE_TOO_LARGE);
  if (typeof input === 'string') return input[0] === '\ufeff' ? input.slice(1) : input;

  for (const [signature, format] of BINARY_FORMATS) {
    if (signature.every((byte, at) => input[at] === byte))
      throw new InputError(`this is ${format}`);
  }
  const encoding = encodingOf(input);
  const text = new TextDecoder(encoding).decode(input);
  if (text.includes('\0')) throw new InputError('this is a binary file, not text');
  if (encoding !== 'utf-8' || !text.includes('\ufffd')) return text;
  return new TextDecoder('windows-1252')
    .decode(input)
    .replace(/[\x80-\x9f]/g, (control) => WINDOWS_ONLY[control.charCodeAt(0) - 128]);
}

/** Names the things that people save by accident in place of their input. */
export function refuseOtherFormats(text: string): void {
  const opening = text.slice(0, 400);
  for (const [pattern, format] of OTHER_FORMATS) {
    if (!pattern.test(opening)) continue;
    throw new InputError(
      `this is ${format}, not a puzzle input; open the input while logged in, and save it as plain text`,
    );
  }
}
