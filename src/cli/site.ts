// The built page and at most one input, as files in memory.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';

/** Each file's bytes, by its path from the site's folder. */
export type Site = Map<string, Uint8Array>;

export interface SiteInput {
  readonly bytes: Uint8Array;
  /** What the page calls it. */
  readonly name: string;
  /** Where it is in the site. */
  readonly path: string;
}

export function loadSite(folder: string, input?: SiteInput): Site {
  const site: Site = new Map();
  for (const file of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
    const path = join(folder, file);
    if (statSync(path).isFile()) site.set(file.replaceAll(sep, '/'), readFileSync(path));
  }
  if (!input) return site;
  // The page asks for an input only if it is told that there is one.
  const page = readFileSync(join(folder, 'index.html'), 'utf8');
  const opening = `<html data-input="${input.path}" data-name="${encodeURIComponent(input.name)}"`;
  site.set('index.html', Buffer.from(page.replace('<html', () => opening)));
  return site.set(input.path, input.bytes);
}
