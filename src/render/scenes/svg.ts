// What scenes are made of. A scene is a pure function from data to an `Svg`.
import { printable } from '../../base/printable.js';
import { encodePng } from '../files/png.js';
import type { Colour, Picture } from '../picture.js';

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** A piece of a scene. It draws only inside its boxes, so a film can draw just the pieces that change. */
export interface Part {
  readonly markup: string;
  readonly boxes: readonly Box[];
}

export interface Svg {
  readonly width: number;
  readonly height: number;
  /** What it shows, for those who cannot see it. */
  readonly title: string;
  readonly ground: Colour;
  readonly parts: readonly Part[];
}

type Attributes = Readonly<Record<string, string | number | Colour | undefined>>;

export interface TextStyle {
  readonly size: number;
  readonly fill: Colour;
  readonly anchor?: 'middle' | 'end';
  readonly isBold?: boolean | undefined;
}

/** All text is monospaced, so it takes the same room in whichever font a viewer has. */
const FONTS = "'JetBrains Mono', Menlo, Consolas, 'DejaVu Sans Mono', monospace";
const CHARACTER_WIDTH = 0.605;

export const widthOfText = (text: string, size: number): number =>
  text.length * size * CHARACTER_WIDTH;

/** The largest size, up to `most`, at which a text fits a width. */
export const sizeToFit = (text: string, width: number, most: number): number =>
  Math.min(most, width / widthOfText(text, 1));

/** Breaks a text between words, into lines of up to `length` characters. */
export function wrapped(text: string, length: number): string[] {
  const line = new RegExp(`\\S.{0,${length - 1}}(?= |$)|\\S{${length}}`, 'gu');
  return text.match(line) ?? [];
}

/** Users' labels and outputs stay text. XML cannot hold the last few characters even as references. */
function escaped(text: string): string {
  return printable(text)
    .replace(/[\p{Cs}\ufffe\uffff]/gu, '?')
    .replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function format(value: string | number | Colour): string {
  if (typeof value === 'string') return escaped(value);
  if (typeof value === 'number') return String(Math.round(value * 100) / 100);
  return `#${value.map((level) => level.toString(16).padStart(2, '0')).join('')}`;
}

/** `inside` is markup. */
export function element(name: string, attributes: Attributes, inside?: string): string {
  const list = Object.entries(attributes)
    .map(([key, value]) => (value === undefined ? '' : ` ${key}="${format(value)}"`))
    .join('');
  return inside === undefined ? `<${name}${list}/>` : `<${name}${list}>${inside}</${name}>`;
}

export const rectangle = (box: Box, attributes: Attributes): string =>
  element('rect', { ...box, ...attributes });

export const path = (steps: string, attributes: Attributes): string =>
  element('path', { d: steps.replace(/(?<=\.\d\d)\d+(?![\de])/g, ''), ...attributes });

/** `y` is the middle of the digits' height. */
export function text(x: number, y: number, content: string, style: TextStyle): string {
  const { size, fill, anchor, isBold } = style;
  const attributes = {
    x,
    y: y + size * 0.36,
    'font-size': size,
    'font-weight': isBold ? 700 : undefined,
    'text-anchor': anchor,
    fill,
  };
  return element('text', attributes, escaped(content));
}

/** A picture's pixels, which stay sharp when they are enlarged. */
export function image(picture: Picture, box: Box): string {
  const bytes = Array.from(encodePng(picture), (byte) => String.fromCharCode(byte));
  return element('image', {
    ...box,
    preserveAspectRatio: 'none',
    'image-rendering': 'optimizeSpeed',
    style: 'image-rendering:optimizeSpeed;image-rendering:pixelated',
    'xlink:href': `data:image/png;base64,${btoa(bytes.join(''))}`,
  });
}

export const part = (box: Box, ...markup: string[]): Part => ({
  boxes: [box],
  markup: markup.join(''),
});

export const grown = ({ x, y, width, height }: Box, by: number): Box => ({
  x: x - by,
  y: y - by,
  width: width + 2 * by,
  height: height + 2 * by,
});

/** The file's text. With `view`, it shows only that much of the scene. */
export function markupOf(
  svg: Svg,
  view: Box = { x: 0, y: 0, width: svg.width, height: svg.height },
): string {
  const attributes = {
    xmlns: 'http://www.w3.org/2000/svg',
    'xmlns:xlink': 'http://www.w3.org/1999/xlink',
    width: view.width,
    height: view.height,
    viewBox: `${view.x} ${view.y} ${view.width} ${view.height}`,
    'font-family': FONTS,
    role: 'img',
  };
  const lines = [
    element('title', {}, escaped(svg.title)),
    rectangle(view, { fill: svg.ground }),
    ...svg.parts.map(({ markup }) => markup),
  ];
  return `${element('svg', attributes, `\n${lines.join('\n')}\n`)}\n`;
}
