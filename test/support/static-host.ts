import { once } from 'node:events';
import { onTestFinished } from 'vitest';
import { createServer } from 'node:http';
import { extname } from 'node:path';

const TYPES = {
  '': 'text/html',
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

/** Serves files under `/some/folder/`, with none of the headers of `stepscope ui`. It gives that address. */
export async function hostFiles(files) {
  const host = createServer(({ url }, response) => {
    const path = url.startsWith('/some/folder/') ? url.slice('/some/folder/'.length) : undefined;
    const body = files.get(path === '' ? 'index.html' : path);
    response
      .writeHead(body ? 200 : 404, { 'Content-Type': TYPES[extname(url)] ?? 'text/plain' })
      .end(body);
  }).listen(0, '127.0.0.1');
  onTestFinished(() => void host.close());
  await once(host, 'listening');
  return `http://127.0.0.1:${host.address().port}/some/folder/`;
}
