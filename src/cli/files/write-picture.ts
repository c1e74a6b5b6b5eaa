// Turns a command's drawing or film into files.
import { accessSync, constants, existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { printable } from '../../base/printable.js';
import { encodeGif } from '../../render/files/gif.js';
import { filmOf, type Drawing, type Film } from '../../render/films/film.js';
import { markupOf } from '../../render/scenes/svg.js';
import { drive, yieldToEventLoop } from '../drive.js';
import { EXIT, failureAbout } from '../exit.js';
import { note } from '../terminal/output.js';
import { ProgressBar } from '../terminal/progress.js';
import { loadRasteriser } from './load-rasteriser.js';
import {
  pathOfFrame,
  refuseInput,
  type PictureFile,
  type Subject,
  type WritePicture,
} from './picture-file.js';
import { writeWholeFile, type Append } from './whole-file.js';

async function encoderOfStills({ format }: PictureFile): Promise<(drawing: Drawing) => Uint8Array> {
  if (format === '.svg') return (drawing) => Buffer.from(markupOf(drawing.svg()));
  const rasteriser = await loadRasteriser();
  return (drawing) => rasteriser.pngOf(drawing);
}

async function filmIn(subject: Subject): Promise<Film> {
  return subject.film ? subject.film() : filmOf([await subject.still()], 1, undefined);
}

async function writeFrames(file: PictureFile, { frames, length = Infinity }: Film): Promise<void> {
  const encode = await encoderOfStills(file);
  const bar = new ProgressBar();
  let done = 0;
  try {
    for (const { drawing } of frames) {
      const path = pathOfFrame(file, done++);
      refuseInput(path, file.inputs);
      await writeWholeFile(path, async (append) => append(encode(drawing)));
      await bar.show({ task: 'drawing', done, total: length });
      await yieldToEventLoop();
    }
  } finally {
    bar.close();
  }
  const next = pathOfFrame(file, done);
  if (existsSync(next))
    note(`the frames from ${printable(next)} on are older, and no part of these`);
}

async function writeOne(file: PictureFile, subject: Subject, append: Append): Promise<void> {
  if (file.format === '.gif')
    return drive(encodeGif(await filmIn(subject), await loadRasteriser(), append));
  const drawing = await subject.still();
  append((await encoderOfStills(file))(drawing));
}

export function writingTo<Result>(
  file: PictureFile,
  job: (write: WritePicture) => Promise<Result>,
): Promise<Result> {
  if (!file.isNumbered)
    return writeWholeFile(file.path, (append) => job((subject) => writeOne(file, subject, append)));
  try {
    accessSync(dirname(file.path), constants.W_OK);
  } catch (error) {
    throw failureAbout(dirname(file.path), error, EXIT.refused);
  }
  return job(async (subject) => writeFrames(file, await filmIn(subject)));
}
