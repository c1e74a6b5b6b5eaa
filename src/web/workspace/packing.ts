// A link's long fields: UTF-8, then zlib, then base64url. zlib has a checksum, so a damaged link
// cannot open as another input.
import { Zlib } from 'fflate';
import { InputError } from '../../input/errors.js';

/** Longer addresses get cut off by chat programs and some browsers. */
export const LONGEST_LINK = 64_000;
const MOST_INFLATED_BYTES = 2 ** 24;
const CHUNK_BYTES = 2 ** 16;

export const damaged = (detail: string): InputError =>
  new InputError(`this link is damaged or cut short: ${detail}`);

/** Undefined if it is too long. It does not wait, since WebKit lets only a click itself copy a link. */
export function pack(text: string): string | undefined {
  const bytes = new TextEncoder().encode(text.slice(0, MOST_INFLATED_BYTES + 1));
  if (bytes.length > MOST_INFLATED_BYTES) return undefined;
  let binary = '';
  const zlib = new Zlib((chunk) => {
    for (const byte of chunk) binary += String.fromCharCode(byte);
  });
  for (let at = 0; at <= bytes.length; at += CHUNK_BYTES) {
    zlib.push(bytes.subarray(at, at + CHUNK_BYTES), at + CHUNK_BYTES > bytes.length);
    if (binary.length > LONGEST_LINK) return undefined;
  }
  return btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** The browser's own inflater, because fflate's does not look at the checksum. Undefined if too much comes out. */
async function inflate(bytes: BlobPart): Promise<Blob | undefined> {
  const reader = new Blob([bytes])
    .stream()
    .pipeThrough(new DecompressionStream('deflate'))
    .getReader();
  const chunks: BlobPart[] = [];
  let size = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    chunks.push(read.value);
    size += read.value.length;
    if (size <= MOST_INFLATED_BYTES) continue;
    await reader.cancel();
    return undefined;
  }
  return new Blob(chunks);
}

export async function unpack(field: string): Promise<string> {
  let inflated: Blob | undefined;
  try {
    const bytes = Uint8Array.from(atob(field.replaceAll('-', '+').replaceAll('_', '/')), (byte) =>
      byte.charCodeAt(0),
    );
    inflated = await inflate(bytes);
  } catch {
    throw damaged('its data does not unpack');
  }
  if (!inflated) throw new InputError('this link unpacks to more than the limit of 16 MiB');
  return inflated.text();
}
