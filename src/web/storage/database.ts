// Where all tabs keep their work: one store in IndexedDB. A piece of work has a summary for the list,
// perhaps a name, its workspace, and the parts that the workspace refers to.
import { createStore, del, get, promisifyRequest, set } from 'idb-keyval';

export interface Summary {
  /** That of the stored workspace. */
  readonly version: number;
  readonly id: string;
  readonly savedAt: number;
  /** What it holds, in words. */
  readonly inputs: readonly string[];
  /** It is only the examples, or a copy for a second tab, and the user has done nothing to it. */
  readonly isUntouched?: boolean | undefined;
  /** A checksum of the file that `stepscope ui` last gave it. */
  readonly served?: number | undefined;
  /** For work that was set aside and not opened since, a checksum of what it holds. */
  readonly setAside?: number | undefined;
}

export interface Listed extends Summary {
  readonly name: string | undefined;
}

export interface StoredWork {
  readonly summary: Summary;
  readonly json: string;
  readonly parts: ReadonlyMap<string, string>;
}

const database = createStore('stepscope-work', 'work');

/** All keys in a folder, since "0" is the character after "/". */
const keysIn = (folder: string): IDBKeyRange => IDBKeyRange.bound(`${folder}/`, `${folder}0`);

async function entriesIn<Item>(store: IDBObjectStore, folder: string): Promise<Map<string, Item>> {
  const [keys, items] = await Promise.all([
    promisifyRequest(store.getAllKeys(keysIn(folder))),
    promisifyRequest<Item[]>(store.getAll(keysIn(folder))),
  ]);
  return new Map(keys.map((key, at) => [String(key).slice(folder.length + 1), items[at]]));
}

/** The latest comes first. */
export async function listWork(): Promise<Listed[]> {
  const [summaries, names] = await database('readonly', (store) =>
    Promise.all([entriesIn<Summary>(store, 'summary'), entriesIn<string>(store, 'name')]),
  );
  return [...summaries.values()]
    .map((summary) => ({ ...summary, name: names.get(summary.id) }))
    .sort((a, b) => b.savedAt - a.savedAt);
}

export async function readWork(id: string): Promise<StoredWork | undefined> {
  const [summary, json, parts] = await database('readonly', (store) =>
    Promise.all([
      promisifyRequest<Summary | undefined>(store.get(`summary/${id}`)),
      promisifyRequest<string>(store.get(`workspace/${id}`)),
      entriesIn<string>(store, `part/${id}`),
    ]),
  );
  return summary && { summary, json, parts };
}

/** Writes all or nothing. The work keeps the parts that it has, except for those `dropped`. */
export async function writeWork(
  { summary, json, parts }: StoredWork,
  dropped: readonly string[],
): Promise<void> {
  const { id } = summary;
  await database('readwrite', (store) => {
    store.put(summary, `summary/${id}`);
    store.put(json, `workspace/${id}`);
    for (const [key, text] of parts) store.put(text, `part/${id}/${key}`);
    for (const key of dropped) store.delete(`part/${id}/${key}`);
    // Left to commit by itself, it would wait for a page that may be closing.
    store.transaction.commit();
    return promisifyRequest(store.transaction);
  });
}

export async function deleteWork(id: string): Promise<void> {
  await database('readwrite', (store) => {
    for (const folder of ['summary', 'name', 'workspace']) store.delete(`${folder}/${id}`);
    store.delete(keysIn(`part/${id}`));
    return promisifyRequest(store.transaction);
  });
}

export const nameOfWork = (id: string): Promise<string | undefined> => get(`name/${id}`, database);

/** A name is stored apart, so that any tab may change it. */
export async function nameWork(id: string, name: string | undefined): Promise<void> {
  await (name ? set(`name/${id}`, name, database) : del(`name/${id}`, database));
}
