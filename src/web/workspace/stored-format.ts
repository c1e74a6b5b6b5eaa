// The workspace as it is stored. People's tabs keep this, so version 1 must open in every later
// release. Inputs and sessions are stored apart from the rest, since they can be large and rarely change.
import { NEW_SESSION, type Session } from '../../intcode/debugger/session.js';
import { NEW_WORKSPACE, type Draft, type Workspace } from './document.js';
import { isProblem, read } from './reading.js';
import type { Revision, Revisions } from './store.js';

const VERSION = 1;

/** What a tab remembers beside its workspace. */
export interface TabMemory {
  /** A checksum of the file that `stepscope ui` last gave it. */
  readonly served?: number | undefined;
  /** The link that the page last put in the address. */
  readonly fragment?: string | undefined;
}

export interface Stored extends TabMemory {
  readonly revisions: Revisions;
}

type StoredWorkspace = Omit<Workspace, 'grid' | 'program' | 'session' | 'draft'> & {
  readonly grid: string;
  readonly program: string;
  readonly session: string;
  readonly draft?: Draft | undefined;
};

const toJson = (data: unknown): string =>
  JSON.stringify(data, (_, value) =>
    typeof value === 'bigint' ? { bigint: String(value) } : value,
  );
const fromJson = <Data>(json: string): Data =>
  JSON.parse(json, (_, value) =>
    typeof value?.bigint === 'string' ? BigInt(value.bigint) : value,
  );

/** `keep` stores one part, and gives the key to find it by. It is asked for the text only if the part is new. */
export function writeStored(
  { revisions: { now, past, future }, ...memory }: Stored,
  keep: (part: string | Session, text: () => string) => string,
): string {
  const keepText = (text: string): string => keep(text, () => text);
  const write = ({ grid, program, session, draft, ...rest }: Workspace): StoredWorkspace => ({
    ...rest,
    grid: keepText(grid),
    program: keepText(program),
    session: keep(session, () => toJson(session)),
    draft: draft && { ...draft, text: keepText(draft.text) },
  });
  const writeAll = (revisions: readonly Revision[]): object[] =>
    revisions.map(({ label, workspace }) => ({ label, workspace: write(workspace) }));
  return toJson({
    version: VERSION,
    ...memory,
    now: write(now),
    past: writeAll(past),
    future: writeAll(future),
  });
}

/** A later release may refuse text that this one read. It then becomes the draft, and is not lost. */
function withReadableInputs(workspace: Workspace): Workspace {
  for (const [name, puzzle] of [
    ['grid', 'octopus'],
    ['program', 'intcode'],
  ] as const) {
    const text = workspace[name];
    if (!isProblem(read(text, puzzle))) continue;
    workspace = {
      ...workspace,
      [name]: NEW_WORKSPACE[name],
      draft: { text, puzzle, cameWhole: true },
    };
  }
  return workspace;
}

export type Restored =
  | ({ readonly outcome: 'whole' | 'parts missing' } & Stored)
  | { readonly outcome: 'newer version' };

/** `parts` holds what `keep` was given, by key. */
export function readStored(json: string, parts: ReadonlyMap<string, string>): Restored {
  type Listed = readonly { label: string; workspace: StoredWorkspace }[];
  const { version, now, past, future, ...memory } = fromJson<
    TabMemory & { version: number; now: StoredWorkspace; past: Listed; future: Listed }
  >(json);
  if (version !== VERSION) return { outcome: 'newer version' };

  const sessions = new Map<string, Session>();
  const sessionAt = (key: string): Session | undefined => {
    const text = parts.get(key);
    if (text !== undefined && !sessions.has(key)) sessions.set(key, fromJson(text));
    return sessions.get(key);
  };
  const isWhole = ({ grid, program, session, draft }: StoredWorkspace): boolean =>
    [grid, program, session, draft?.text ?? grid].every((key) => parts.has(key));
  const restore = ({ grid, program, session, draft, ...rest }: StoredWorkspace): Workspace => ({
    ...rest,
    grid: parts.get(grid) ?? NEW_WORKSPACE.grid,
    program: parts.get(program) ?? NEW_WORKSPACE.program,
    session: (parts.has(program) && sessionAt(session)) || NEW_SESSION,
    draft: draft && { ...draft, text: parts.get(draft.text) ?? '' },
  });
  const restoreAll = (listed: Listed): Revision[] =>
    listed
      .filter(({ workspace }) => isWhole(workspace))
      .map(({ label, workspace }) => ({ label, workspace: restore(workspace) }));
  const revisions = {
    now: withReadableInputs(restore(now)),
    past: restoreAll(past),
    future: restoreAll(future),
  };
  return { outcome: isWhole(now) ? 'whole' : 'parts missing', revisions, ...memory };
}
