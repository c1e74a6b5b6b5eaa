// Share links. People keep them, so version 1 must open in every later release: add fields or a
// new version, and never change what one means. docs/simulator.md has the format.
import { quote } from '../base/printable.js';
import { parseValue, type Value } from '../base/value.js';
import { InputError } from '../input/errors.js';
import type { Puzzle } from '../input/read.js';
import type { Session } from '../intcode/debugger/session.js';

export const VIEWS = ['octopus', 'intcode', 'search'] as const;
export type View = (typeof VIEWS)[number];
export const puzzleOf = (view: View): Puzzle => (view === 'octopus' ? 'octopus' : 'intcode');

const FIELDS = [
  'step',
  'wave',
  'move',
  'cell',
  'zoom',
  'x',
  'y',
  'ascii',
  'target',
  'strategy',
  'tries',
  'hide',
] as const;
/** Where a view stands. Every field is an integer. */
export type Position = { readonly [Field in (typeof FIELDS)[number]]?: bigint | undefined };

export interface Link {
  readonly view: View;
  readonly text: string;
  readonly position: Position;
  readonly session?: Session | undefined;
}

const VERSION = '1';
/** Longer addresses get cut off by chat programs and some browsers. */
const LONGEST_LINK = 64_000;
const MOST_INFLATED_BYTES = 2 ** 24;

const damaged = (detail: string): InputError =>
  new InputError(`this link is damaged or cut short: ${detail}`);

/** Pipes bytes through a transform, and gives up as soon as more than `limit` come out. */
async function transform(
  bytes: BlobPart,
  stream: GenericTransformStream,
  limit: number,
): Promise<Blob | undefined> {
  const reader = new Blob([bytes])
    .stream()
    .pipeThrough<Uint8Array<ArrayBuffer>>(stream)
    .getReader();
  const chunks: BlobPart[] = [];
  for (let size = 0, read = await reader.read(); !read.done; read = await reader.read()) {
    chunks.push(read.value);
    if ((size += read.value.length) <= limit) continue;
    await reader.cancel();
    return undefined;
  }
  return new Blob(chunks);
}

async function pack(text: string): Promise<string | undefined> {
  const bytes = new TextEncoder().encode(text.slice(0, MOST_INFLATED_BYTES + 1));
  if (bytes.length > MOST_INFLATED_BYTES) return undefined;
  // zlib's wrapper has a checksum, so a damaged link cannot open as another input.
  const packed = await transform(bytes, new CompressionStream('deflate'), LONGEST_LINK);
  if (!packed) return undefined;
  const binary = Array.from(new Uint8Array(await packed.arrayBuffer()), (byte) =>
    String.fromCharCode(byte),
  );
  return btoa(binary.join('')).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

async function unpack(field: string): Promise<string> {
  let inflated: Blob | undefined;
  try {
    const bytes = Uint8Array.from(atob(field.replaceAll('-', '+').replaceAll('_', '/')), (byte) =>
      byte.charCodeAt(0),
    );
    inflated = await transform(bytes, new DecompressionStream('deflate'), MOST_INFLATED_BYTES);
  } catch {
    throw damaged('its data does not unpack');
  }
  if (!inflated) throw new InputError('this link unpacks to more than the limit of 16 MiB');
  return inflated.text();
}

function integer(text: string): Value {
  const value = /^-?\d+$/.test(text) ? parseValue(text) : undefined;
  if (value === undefined) throw damaged(`${quote(text)} is not an integer`);
  return value;
}

function count(value: Value | undefined): number {
  if (typeof value === 'number' && value >= 0) return value;
  throw damaged('an address or a step is out of range');
}

function writeSession({ inputs, edits, breakpoints, watchpoints }: Session): string {
  return [
    inputs,
    edits.flatMap(({ step, address, value }) => [step, address, value]),
    breakpoints,
    watchpoints,
  ].join(';');
}

function readSession(text: string): Session {
  const lists = text.split(';', 5).map((list) => (list === '' ? [] : list.split(',').map(integer)));
  if (lists.length !== 4 || lists[1].length % 3 !== 0) throw damaged('its session is incomplete');
  const [inputs, triples, breakpoints, watchpoints] = lists;
  const edits = Array.from({ length: triples.length / 3 }, (_, at) => ({
    step: count(triples[3 * at]),
    address: count(triples[3 * at + 1]),
    value: triples[3 * at + 2],
  }));
  return {
    inputs,
    edits,
    breakpoints: breakpoints.map(count),
    watchpoints: watchpoints.map(count),
  };
}

/** The part of an address after `#`; undefined if it would be too long. */
export async function writeLink({
  view,
  text,
  position,
  session,
}: Link): Promise<string | undefined> {
  const fields = new URLSearchParams({ v: VERSION, view });
  for (const field of FIELDS)
    if (position[field] !== undefined) fields.set(field, String(position[field]));
  const done = session ? writeSession(session) : ';;;';
  // The input goes last, so that a link that is cut short always fails its checksum.
  for (const [field, data] of [...(done === ';;;' ? [] : [['session', done]]), ['input', text]]) {
    const packed = await pack(data);
    if (packed === undefined) return undefined;
    fields.set(field, packed);
  }
  return String(fields).length > LONGEST_LINK ? undefined : String(fields);
}

/** Throws an `InputError` that says what is wrong with the link. */
export async function readLink(fragment: string): Promise<Link> {
  const fields = new URLSearchParams(fragment);
  const [version, input, session] = ['v', 'input', 'session'].map((field) => fields.get(field));
  if (version !== null && version !== VERSION && /^\d+$/.test(version)) {
    throw new InputError(`this link has format ${quote(version)}, and needs a newer stepscope`);
  }
  const view = VIEWS.find((name) => name === fields.get('view'));
  if (version !== VERSION || !view || input === null)
    throw damaged('its version, view or input is missing');
  const given = FIELDS.filter((field) => fields.has(field));
  const position = Object.fromEntries(
    given.map((field) => [field, BigInt(integer(fields.get(field) ?? ''))]),
  );
  return {
    view,
    text: await unpack(input),
    position,
    session: session === null ? undefined : readSession(await unpack(session)),
  };
}

/** A field of a position as a number, kept inside the range that makes sense for it. */
export function within(
  field: bigint | undefined,
  least: number,
  most = Number.MAX_SAFE_INTEGER,
): number | undefined {
  return field === undefined ? undefined : Math.max(least, Math.min(most, Number(field)));
}
