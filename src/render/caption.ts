import { drawText, GLYPH_HEIGHT, widthOfText } from './font.js';
import { blankPicture, paste, type Picture } from './picture.js';

const DOT = 2;
const MARGIN = 10;
const CAPTION_HEIGHT = GLYPH_HEIGHT * DOT + MARGIN + 2;

const widthOfCaption = (text: string): number => widthOfText(text) * DOT;

interface Style {
  readonly ground: number;
  readonly ink: number;
  /** The longest caption of a film, all of whose frames must be the same size. */
  readonly longest?: string;
}

/** The picture in a margin, with a line of text below it. */
export function withCaption(
  picture: Picture,
  text: string,
  { ground, ink, longest = text }: Style,
): Picture {
  const inner = Math.max(picture.width, widthOfCaption(longest));
  const height = picture.height + 2 * MARGIN + (longest === '' ? 0 : CAPTION_HEIGHT);
  const framed = blankPicture(inner + 2 * MARGIN, height, picture.palette, ground);
  paste(framed, picture, MARGIN + ((inner - picture.width) >> 1), MARGIN);
  drawText(framed, text, MARGIN, picture.height + 2 * MARGIN, DOT, ink);
  return framed;
}
