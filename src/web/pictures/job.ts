import { download } from '../widgets/download.js';
import { Latest } from '../workers/latest.js';
import type { PictureJobs } from '../workers/picture-jobs.js';
import type { Workers } from '../workers/start.js';
import { TYPES, type PictureRequest } from './request.js';

export type PictureJob = Latest<PictureJobs, PictureRequest, Blob>;

/** Draws a picture in a worker, and then downloads it. */
export function pictureJob(workers: Workers): PictureJob {
  let latest: PictureRequest | undefined;
  return new Latest({
    title: 'Drawing',
    startWorker: workers.picture,
    async work({ api }, request) {
      latest = request;
      if (request.format !== 'svg') await api.prepare();
      // While that loaded, a newer request may have begun, which this one would cancel.
      return request === latest ? api.draw(request) : undefined;
    },
    onResult: (file, { name, format }) => download(`${name}.${format}`, file, TYPES[format]),
  });
}
