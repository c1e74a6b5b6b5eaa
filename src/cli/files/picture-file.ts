// Pictures that `-o` names. The encoders are loaded only when one is written.
import { extname } from 'node:path';
import type { Work } from '../../base/work.js';
import type { Picture } from '../../render/picture.js';
import { drive } from '../drive.js';
import { Failure } from '../exit.js';
import { isSameFile, type Append } from './whole-file.js';

export interface FilmFrame {
  readonly picture: Picture;
  /** In milliseconds. */
  readonly duration: number;
}

/** Which of `formats` the name asks for. It must not be that of an input. */
export function formatOf<const Format extends string>(
  output: string,
  formats: readonly Format[],
  inputs: readonly (string | undefined)[],
): Format {
  const format = formats.find((ending) => ending === extname(output).toLowerCase());
  if (!format)
    throw new Failure(
      `the name after -o must end in ${formats.join(', ').replace(/, (?!.*,)/, ' or ')}`,
    );
  if (inputs.some((input) => input !== undefined && isSameFile(input, output)))
    throw new Failure('-o names the input itself; choose another name');
  return format;
}

export async function appendPng(append: Append, picture: Picture): Promise<void> {
  append((await import('../../render/png.js')).encodePng(picture));
}

export async function appendGif(append: Append, film: Iterable<FilmFrame>): Promise<void> {
  const gif = new (await import('../../render/gif.js')).GifWriter();
  function* encoding(): Work<void> {
    let done = 0;
    for (const { picture, duration } of film) {
      append(gif.frame(picture, duration));
      yield { task: 'drawing', done: ++done };
    }
  }
  await drive(encoding());
  append(gif.end());
}
