// An input that another has replaced stays in the list of work.
import { identityOf } from '../workspace/displaced.js';
import type { Workspace } from '../workspace/document.js';
import { checksum } from './checksum.js';
import { deleteWork, listWork, nameOfWork, nameWork, type Listed } from './database.js';
import { toJson } from './stored-format.js';
import { WorkWriter, type Facts } from './work-writer.js';

const checksumOf = (workspace: Workspace): number => checksum(toJson(identityOf(workspace)));

async function listedLike(workspace: Workspace): Promise<Listed | undefined> {
  const wanted = checksumOf(workspace);
  return (await listWork()).find((work) => work.setAside === wanted);
}

/** It takes the name of the work `namedAs`. */
export async function setAside(
  now: Workspace,
  facts: Facts,
  namedAs: string | undefined,
): Promise<void> {
  const name = namedAs && (await nameOfWork(namedAs));
  if (!name && (await listedLike(now))) return;
  const writer = new WorkWriter({ ...facts, setAside: checksumOf(now) });
  await writer.write({ now, past: [], future: [] });
  if (!name) return;
  await nameWork(writer.id, name);
  await nameWork(namedAs, undefined);
}

/** If the work `id` now holds what was set aside, the list needs no second copy. No name is lost. */
export async function takeBack(now: Workspace, id: string): Promise<void> {
  const listed = await listedLike(now);
  if (!listed || (listed.name && (await nameOfWork(id)))) return;
  if (listed.name) await nameWork(id, listed.name);
  await deleteWork(listed.id);
}
