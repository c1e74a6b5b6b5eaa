// Version 1 kept a tab's workspace in session storage, with its large parts in a database of their own.
import { createStore, get } from 'idb-keyval';
import { readStored, type Restored } from './stored-format.js';

const WORKSPACE = 'stepscope.workspace';
const PART = 'stepscope.part.';

export interface OldTab {
  readonly restored: Restored;
  /** A checksum of the file that `stepscope ui` last gave it. */
  readonly served: number | undefined;
  /** The link that the page last put in the address. */
  readonly fragment: string | undefined;
}

function storedJson(): string | null {
  try {
    return sessionStorage.getItem(WORKSPACE);
  } catch {
    // Where session storage is missing or blocked, version 1 has stored nothing.
    return null;
  }
}

export async function readOldTab(): Promise<OldTab | undefined> {
  const json = storedJson();
  if (json === null) return undefined;
  const database = createStore('stepscope', 'parts');
  const parts = new Map<string, string>();
  for (const key of new Set(json.match(/(?<=")\w+\/part\w+(?=")/g))) {
    const small = sessionStorage.getItem(PART + key);
    const text = small ?? (await get<string>(key, database).catch(() => undefined));
    if (text !== undefined) parts.set(key, text);
  }
  const { served, fragment } = JSON.parse(json);
  return { restored: readStored(json, parts), served, fragment };
}

/** Call it once the work is stored anew. The large parts stay, since a duplicate of the tab may share them. */
export function forgetOldTab(): void {
  const keys = Object.keys(sessionStorage).filter((key) => key.startsWith('stepscope.'));
  for (const key of keys) sessionStorage.removeItem(key);
}
