import type { PictureFile, WritePicture } from './picture-file.js';

/** The file is opened before `job` starts, so that a bad name does not cost a long run. */
export async function withPictureFile<Result>(
  file: PictureFile | undefined,
  job: (write: WritePicture | undefined) => Promise<Result>,
): Promise<Result> {
  if (!file) return job(undefined);
  // What draws and encodes is large, so it is loaded only when a picture is written.
  return (await import('./write-picture.js')).writingTo(file, job);
}
