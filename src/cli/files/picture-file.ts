// The picture that `-o` names.
import { basename, extname } from 'node:path';
import type { Drawing, Film } from '../../render/films/film.js';
import type { ThemeName } from '../../render/theme.js';
import { Failure } from '../exit.js';
import { isSameFile } from './whole-file.js';

export interface PictureOptions {
  readonly output?: string;
  readonly theme?: ThemeName;
  readonly fps?: number;
}

const FORMATS = ['.gif', '.png', '.svg'] as const;
/** As in C and ffmpeg: `%d`, or `%03d` for three digits. */
const FRAME_NUMBER = /%(0\d{1,2})?d(?=[^/\\]*$)/;

export interface PictureFile {
  readonly path: string;
  readonly format: (typeof FORMATS)[number];
  /** Each frame goes to a file of its own. */
  readonly isNumbered: boolean;
  /** It takes all frames, and not only the last. */
  readonly isFilm: boolean;
  /** The command's inputs, which no frame may replace. */
  readonly inputs: readonly (string | undefined)[];
}

/** What a command has to show. Only one of the two is asked for. */
export interface Subject {
  still(): Drawing | Promise<Drawing>;
  /** Without it, a film is the still alone. */
  film?(): Film | Promise<Film>;
}

export type WritePicture = (subject: Subject) => Promise<void>;

export function refuseInput(path: string, inputs: PictureFile['inputs']): void {
  if (inputs.some((input) => input !== undefined && isSameFile(input, path)))
    throw new Failure('-o names the input itself; choose another name');
}

export function pictureFileOf(
  { output }: PictureOptions,
  inputs: PictureFile['inputs'],
): PictureFile | undefined {
  if (output === undefined) return undefined;
  const format = FORMATS.find((ending) => ending === extname(output).toLowerCase());
  if (!format) throw new Failure('the name after -o must end in .gif, .png or .svg');
  refuseInput(output, inputs);
  // A GIF holds all of its frames, so its name is taken as it is.
  const isNumbered = format !== '.gif' && FRAME_NUMBER.test(basename(output));
  return { path: output, format, isNumbered, isFilm: isNumbered || format === '.gif', inputs };
}

/** For a command that draws nothing unless it is given a file. */
export function refuseLookWithoutFile({ output, theme, fps }: PictureOptions): void {
  if (output === undefined && (theme ?? fps) !== undefined)
    throw new Failure(`${theme ? '--theme' : '--fps'} is for a picture file; name one with -o`);
}

export function pathOfFrame({ path }: PictureFile, frame: number): string {
  return path.replace(FRAME_NUMBER, (_, digits = 0) => String(frame).padStart(Number(digits), '0'));
}
