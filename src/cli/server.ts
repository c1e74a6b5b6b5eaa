// Serves the built page and at most one input, from memory. No request names a file on the disk.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join, sep } from 'node:path';

const LOOPBACK = '127.0.0.1';
/** Another site can point its own name at this machine. Its requests then carry that name. */
const OWN_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/i;

const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
};

const HEADERS = {
  // These two allow shared memory.
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
  'Cross-Origin-Resource-Policy': 'same-origin',
  'X-Content-Type-Options': 'nosniff',
  'Cache-Control': 'no-store',
};

export type Site = Map<string, { readonly type: string; readonly body: Uint8Array }>;

export function loadSite(folder: string, input?: Uint8Array, name = ''): Site {
  const site: Site = new Map();
  for (const file of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
    if (!statSync(join(folder, file)).isFile()) continue;
    const entry = {
      type: TYPES[extname(file)] ?? 'text/plain',
      body: readFileSync(join(folder, file)),
    };
    site.set(`/${file.replaceAll(sep, '/')}`, entry);
  }
  // The page asks for an input only if it is told that there is one. A static host has none.
  const page = readFileSync(join(folder, 'index.html'), 'utf8');
  const opening = `<html data-input="input" data-name="${encodeURIComponent(name)}"`;
  const body = Buffer.from(input ? page.replace('<html', opening) : page);
  for (const path of ['/', '/index.html']) site.set(path, { type: TYPES['.html'], body });
  if (input) site.set('/input', { type: 'application/octet-stream', body: input });
  return site;
}

function respond(
  site: Site,
  { method, url = '', headers }: IncomingMessage,
  response: ServerResponse,
): void {
  const entry = site.get(url.split('?')[0]);
  if (!OWN_HOST.test(headers.host ?? '')) response.writeHead(403, HEADERS).end();
  else if (method !== 'GET' && method !== 'HEAD')
    response.writeHead(405, { ...HEADERS, Allow: 'GET, HEAD' }).end();
  else if (!entry) response.writeHead(404, HEADERS).end();
  else response.writeHead(200, { ...HEADERS, 'Content-Type': entry.type }).end(entry.body);
}

/** Starts serving, and gives the address. */
export function serve(site: Site, port: number): Promise<string> {
  return new Promise((resolve, reject) => {
    const server = createServer((request, response) => respond(site, request, response));
    server.once('error', reject).listen(port, LOOPBACK, () => {
      resolve(`http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`);
    });
  });
}
