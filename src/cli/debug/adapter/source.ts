// What the editor opens: the file of source, or a listing that it asks the adapter for.
import { statSync } from 'node:fs';
import { basename } from 'node:path';
import type { DebugProtocol } from '@vscode/debugprotocol';
import type { Debuggee } from '../debuggee.js';

const LISTING = 1;

export function sourceOf({ setup: { file, source } }: Debuggee): DebugProtocol.Source {
  if (source) return { name: basename(file), path: file };
  // No such file exists. An editor tells listings apart by it, and chooses their highlighting.
  const path = `${file}.icasm`;
  return { name: basename(path), path, sourceReference: LISTING };
}

/** An editor may spell a path otherwise than the launch did, or reach the file through a link. */
export function isTextOf(
  debuggee: Debuggee,
  { path, sourceReference }: DebugProtocol.Source,
): boolean {
  const { setup } = debuggee;
  if (!setup.source)
    return path === undefined ? sourceReference === LISTING : path === sourceOf(debuggee).path;
  if (typeof path !== 'string') return false;
  const [asked, own] = [path, setup.file].map((file) =>
    statSync(file, { bigint: true, throwIfNoEntry: false }),
  );
  return asked !== undefined && asked.ino === own?.ino && asked.dev === own.dev;
}
