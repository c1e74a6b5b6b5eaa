// Digits and captions for picture files, where there is no font to call on.
import { fillRectangle, type Picture } from './picture.js';

/** A letter is 5 dots wide and 7 tall, and a tail takes 2 more. Each row is a digit in base 32. */
// prettier-ignore
const GLYPHS: Readonly<Record<string, string>> = {
  0: 'ehhhhhe', 1: '4c4444e', 2: 'eh168gv', 3: 'eh161he', 4: '26aiv22', 5: 'vgu11he',
  6: '68guhhe', 7: 'v124488', 8: 'ehhehhe', 9: 'ehhf12c', a: '00e1fhf', b: 'gguhhhu',
  c: '00fgggf', d: '11fhhhf', e: '00ehvgf', f: '78u8888', g: '00fhhhf1e', h: 'gguhhhh',
  i: '40c444e', l: 'c444443', m: '00ullll', n: '00uhhhh', o: '00ehhhe', p: '00uhhhugg',
  r: '00noggg', s: '00fge1u', t: '88u8887', u: '00hhhhf', v: '00hhaa4', w: '00hhlla',
  y: '00hhhhf1e', ',': '00000448', '.': '0000004', ':': '0040004', '-': '000e', '%': 'pq248bj',
};

const GLYPH_WIDTH = 5;
export const GLYPH_HEIGHT = 7;

/** In dots. */
export const widthOfText = (text: string): number => text.length * (GLYPH_WIDTH + 1) - 1;

/** Draws from the top left corner x, y, with `dot` pixels to a dot. */
export function drawText(
  picture: Picture,
  text: string,
  x: number,
  y: number,
  dot: number,
  shade: number,
): void {
  [...text].forEach((character, index) => {
    const left = x + index * (GLYPH_WIDTH + 1) * dot;
    [...(GLYPHS[character] ?? '')].forEach((digit, row) => {
      for (let column = 0; column < GLYPH_WIDTH; column++) {
        if ((parseInt(digit, 32) << column) & 16)
          fillRectangle(picture, left + column * dot, y + row * dot, dot, dot, shade);
      }
    });
  });
}
